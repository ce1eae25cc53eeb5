import { expect, test } from 'vitest';
import type { RunOutcome } from '@lair/lab';
import type { JsonEdit } from '@lairsmith/packs';
import { OpenPack } from '../../../../../editor/src/definitions/testing/open.ts';
import { curveOf, pointsInPlace } from './curve.ts';
import { addRoom, fillRoom, moveRoom, removeRoom, roomsOf, setRepeat } from './room-edits.ts';

function openSiege(patch?: object) {
  const pack = new OpenPack(patch && { 'campaigns.json': JSON.stringify({ 'base:siege': patch }) });
  const value = () => pack.get('campaigns', 'base:siege').value;
  return {
    value,
    edit: (edits: JsonEdit[]) => pack.edit('campaigns', 'base:siege', ...edits),
    written: () => pack.get('campaigns', 'base:siege').own?.written,
  };
}

const flanks = { pool: 'layouts', reference: 'base:flanking' } as const;

test("filling, adding and removing a base campaign's rooms patches those rooms alone", () => {
  const { value, edit, written } = openSiege();
  edit(fillRoom(value(), 1, flanks));
  edit(fillRoom(value(), 2, flanks, true));
  edit(removeRoom(value(), 0));
  edit(fillRoom(value(), 4, flanks));
  expect(written()).toEqual({
    rooms: {
      $remove: ['first'],
      $edit: { second: { layouts: ['base:flanking'] }, third: { layouts: { $append: ['base:flanking'] } } },
      $append: [{ id: 'room-5', layouts: ['base:flanking'], waves: ['#finale'] }],
    },
  });
});

test('a room that is moved and moved back leaves no patch', () => {
  const { value, edit, written } = openSiege();
  edit(moveRoom(0, 2));
  expect(roomsOf(value()).map(({ id }) => id)).toEqual(['second', 'third', 'first', 'fourth', 'last']);
  edit(moveRoom(2, 0));
  expect(written()).toBeUndefined();
});

test.each([
  [3, 0, 2],
  [3, 2, 3],
  [3, 4, 3],
  [5, 4, 4],
])('a repeat from room %i, less the room at index %i, is from room %i', (repeatFrom, index, after) => {
  const { value, edit } = openSiege({ repeatFrom });
  edit(removeRoom(value(), index));
  expect(value().repeatFrom).toBe(after);
  edit(setRepeat(0));
  expect(value().repeatFrom).toBeUndefined();
});

test('a new room after a generated one is generated, until it is given a layout', () => {
  const { value, edit } = openSiege({ rooms: [{ id: 'cave', generator: 'CHAMBERS' }] });
  edit(addRoom(value()));
  expect(roomsOf(value())[1]?.generator).toMatchObject({ use: 'CHAMBERS' });
  edit(fillRoom(value(), 1, flanks));
  expect(roomsOf(value()).map(({ generator }) => generator !== undefined)).toEqual([true, false]);
});

test('the curve counts the gold that is carried in, and takes no threat from a room that was cut short', () => {
  const run = (...rooms: [won: boolean, threat: number, purse: number][]): RunOutcome => ({
    seed: 1,
    won: false,
    ticks: 0,
    hash: '',
    rooms: rooms.map(([won, threat, purse], at) => ({
      depth: at + 1,
      layout: '',
      won,
      threat,
      purse,
      gold: 10,
      crystalHp: 0,
      kills: {},
    })),
  });
  const curve = curveOf([
    run([true, 100, 50], [true, 300, 60]),
    run([true, 200, 50], [false, 20, 0]),
    run([false, 5, 50]),
  ]);
  expect(curve).toMatchObject([
    { depth: 1, reached: 3, threat: 150, gold: 60, wins: { rate: 2 / 3 } },
    { depth: 2, reached: 2, threat: 300, gold: 70, wins: { rate: 0.5 } },
  ]);
});

test('old figures stay only under the rooms that have not moved', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id, layouts: [id] }));
  const kept = (...rooms) => pointsInPlace([1, 2, 3], [a, b, c], rooms);
  expect([kept(a, { ...b, waves: ['more'] }, c), kept(a, c, b), kept(a, b)]).toEqual([
    [1, 2, 3],
    [1],
    [1, 2],
  ]);
});
