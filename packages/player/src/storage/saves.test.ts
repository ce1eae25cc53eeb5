import { readFileSync } from 'node:fs';
import { createWorld } from '@lairsmith/sim';
import { expect, test } from 'vitest';
import { gameWith } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import { MemoryStore } from '../testing/memory-store.ts';
import { readUnlocks } from './laurels.ts';
import { listSaves, planResumption, writeSave, type Save } from './saves.ts';
import { readSettings } from './settings.ts';
import { Shelf } from './shelf.ts';

const yeti = { name: 'Yeti', hp: 9 };
const game = await gameWith(pack('frost', { 'monsters.json': { yeti } }));

function saved() {
  const store = new MemoryStore();
  const shelf = new Shelf(store, '');
  const world = createWorld(game.startRules(), { campaign: 'base:siege', seed: 11 });
  world.checkpoint.monsters = ['frost:yeti'];
  writeSave(shelf, 'save:a', game, world, undefined);
  const spoil = (edit: (text: string) => string) =>
    store.setItem('save:a', edit(store.getItem('save:a') ?? ''));
  return { store, shelf, world, spoil };
}

function only(shelf: Shelf): Save {
  const [entry] = listSaves(shelf);
  if (!entry || !('value' in entry)) throw new Error('No save can be read.');
  return entry.value;
}

test.each<[string, (text: string) => string]>([
  ['cut short', (text) => text.slice(0, 200)],
  ['not an object', () => 'null'],
  ['dated past all time', (text) => text.replace(/"savedAt":\d+/, '"savedAt":1e99')],
  ['changed within', (text) => text.replace('"seed":11', '"seed":"x"')],
  ['without its record', (text) => JSON.stringify({ ...JSON.parse(text), record: { sum: 0 } })],
])('a save that is %s is damaged', (_, edit) => {
  const { shelf, spoil } = saved();
  spoil(edit);
  expect(listSaves(shelf)).toEqual([{ slot: 'save:a', problem: 'damaged' }]);
});

test('a newer format is refused by its number', () => {
  const { shelf, spoil } = saved();
  spoil((text) => text.replace('"format":1', '"format":2'));
  expect(shelf.write('save:a', {})).toBe(false);
  expect(listSaves(shelf)).toEqual([{ slot: 'save:a', problem: 'newer', format: 2 }]);
});

test('a damaged snapshot leaves the start of the room', () => {
  const { shelf, spoil } = saved();
  spoil((text) => text.replace('"phase":"day"', '"phase":"dax"'));
  expect(planResumption(game, only(shelf))).toMatchObject({
    snapshot: undefined,
    record: { seed: 11 },
    differences: [{ name: 'differs-restart' }],
  });
});

test('with no room, the older save stays until a later room can take its place', () => {
  const { shelf, store, world } = saved();
  const before = store.getItem('save:a');
  store.room = 1200;
  expect([writeSave(shelf, 'save:a', game, world, undefined), store.getItem('save:a')]).toEqual([
    false,
    before,
  ]);
  world.run.depth = world.checkpoint.depth = 2;
  writeSave(shelf, 'save:a', game, world, undefined);
  expect(only(shelf).record.depth).toBe(2);
});

test('a save follows a rename', async () => {
  const renamed = { version: '2.0.0', renamed: { monsters: { yeti: 'bigfoot' } } };
  const { record, differences } = planResumption(
    await gameWith(pack('frost', { 'monsters.json': { bigfoot: yeti } }, renamed)),
    only(saved().shelf),
  );
  expect(record?.monsters).toEqual(['frost:bigfoot']);
  expect(differences.map(({ name }) => name)).toEqual(['differs-version', 'differs-restart']);
});

test('what format 1 stored still loads', () => {
  const store = new MemoryStore();
  const sample = JSON.parse(readFileSync(new URL('samples/shelf-1.json', import.meta.url), 'utf8')) as object;
  for (const [name, value] of Object.entries(sample)) store.setItem(name, JSON.stringify(value));
  const shelf = new Shelf(store, '');
  const { record } = planResumption(game, only(shelf));
  const world = createWorld(game.startRules(), { campaign: '', seed: 0, resume: record });
  expect(world.run).toMatchObject({ campaign: 'base:siege', seed: 11, depth: 2 });
  expect(world.units.map(({ definition }) => definition)).toContain('base:orc');
  expect([readSettings(shelf).volume, readUnlocks(shelf, game, 'base:siege').traps]).toEqual([
    0.25,
    ['base:void-rune'],
  ]);
});
