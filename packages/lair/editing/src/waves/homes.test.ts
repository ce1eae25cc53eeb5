import { followPoint, type DefinitionEdit, type Library } from '@lairsmith/editor/toolkit';
import { timelineRolesOf } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { layoutsFor, type Pairing } from './homes.ts';
import { OpenPack } from '@lairsmith/editor/testing';

const followEntrance = (
  edit: DefinitionEdit,
  library: Library,
  played: Pairing,
  note: (message: string) => void,
) =>
  followPoint(
    timelineRolesOf(library.kind('waves'))!,
    edit,
    library,
    (set) => layoutsFor(set, library, played),
    note,
  );

const layout = { tags: ['mine'], entrances: ['north', 'west'].map((id) => ({ id, x: 5, y: 5 })) };
const set = { waves: [{ groups: ['west', 'north'].map((entrance) => ({ hero: 'base:thief', entrance })) }] };

function followers(rooms: object[], value = 'gate', played: Pairing = {}) {
  const pack = new OpenPack({
    'layouts.json': JSON.stringify({ crypt: layout, cave: layout }),
    'waves.json': JSON.stringify({ raid: set, rush: set }),
    'campaigns.json': JSON.stringify({ trial: { rooms } }),
  });
  const change: DefinitionEdit = {
    definition: pack.get('layouts', 'mod:crypt'),
    edits: [{ op: 'set', path: ['entrances', 0, 'id'], value }],
  };
  const notes: string[] = [];
  const changes = followEntrance(change, pack.library, played, (note) => notes.push(note));
  return [...changes.map(({ definition, edits }) => [definition.id, edits]), ...notes];
}

const RAID = ['mod:raid', [{ op: 'set', path: ['waves', 0, 'groups', 1, 'entrance'], value: 'gate' }]];

test("the groups of the waves played in a layout follow its entrance, and other layouts' do not", () => {
  const rooms = [
    { layouts: ['crypt'], waves: ['raid'] },
    { layouts: ['cave'], waves: ['rush'] },
  ];
  expect(followers(rooms)).toEqual([RAID]);
});

test('waves that are in no campaign follow the layout that they are being tried in', () => {
  expect(followers([], 'gate', { layout: 'mod:crypt', waves: 'mod:raid' })).toEqual([
    RAID,
    expect.stringContaining('rush still enter by north'),
  ]);
});

test('waves that another layout shares keep the old id, and the user is told', () => {
  expect(
    followers([
      { layouts: ['#mine'], waves: ['raid'] },
      { layouts: ['cave'], waves: ['rush'] },
    ]),
  ).toEqual(['The waves raid still enter by north, since they may be played in cave too.']);
});

test("an entrance does not take another's id", () => {
  expect(() => followers([], 'west')).toThrow('Another entrance is called west.');
});
