import { createWorld, recordTick, startReplay, TICKS_PER_SECOND } from '@lair/sim';
import { expect, test } from 'vitest';
import { fromJson, type Store } from '@lairsmith/mods';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { pack } from '../../../../../tests/testing/zips.ts';
import { Career } from '../play/career.ts';
import { Browser } from '../testing/browser.ts';
import { planResumption } from './resumption.ts';
import { SaveSlot } from './save-slot.ts';
import { listSaves, removeSave, type Save } from './saves.ts';

const yeti = { name: 'Yeti', hp: 9 };
const frost = pack('frost', { 'monsters.json': { yeti } });
const game = await gameWith(frost);

async function saved(under = game) {
  const browser = new Browser();
  const store = await browser.store();
  const slot = new SaveSlot(store, 'save:a');
  const world = createWorld(under.startRules(), { campaign: 'base:siege', seed: 11 });
  world.checkpoint.monsters = ['frost:yeti'];
  const progress = { game: under, world, replay: undefined, learned: [] };
  await slot.save(progress);
  const spoil = (edit: (text: string) => string) =>
    store.update((records) => records.put('save:a', fromJson(edit(JSON.stringify(store.get('save:a'))))));
  return { browser, store, slot, progress, spoil };
}

function only(store: Store): Save {
  const [entry] = listSaves(store);
  if (!entry || !('value' in entry)) throw new Error('No save can be read.');
  return entry.value;
}

test.each<[string, (text: string) => string]>([
  ['cut short', (text) => text.slice(0, 200)],
  ['not an object', () => 'null'],
  ['dated past all time', (text) => text.replace(/"savedAt":\d+/, '"savedAt":1e99')],
  ['changed within', (text) => text.replace('"seed":11', '"seed":"x"')],
  ['without its record', (text) => JSON.stringify({ ...JSON.parse(text), record: { sum: 0 } })],
])('a save that is %s is damaged', async (_, edit) => {
  const { store, spoil } = await saved();
  await spoil(edit);
  expect(listSaves(store)).toEqual([{ slot: 'save:a', problem: 'damaged' }]);
});

test('a newer format is refused by its number, and never written over', async () => {
  const { store, slot, progress, spoil } = await saved();
  await spoil((text) => text.replace('"format":1', '"format":2'));
  expect(await slot.save(progress)).toBe('failed');
  await store.refresh();
  expect(listSaves(store)).toEqual([{ slot: 'save:a', problem: 'newer', format: 2 }]);
});

test('a damaged snapshot leaves the start of the room', async () => {
  const { store, spoil } = await saved();
  await spoil((text) => text.replace('"phase":"day"', '"phase":"dax"'));
  expect(planResumption(game, only(store))).toMatchObject({
    snapshot: undefined,
    record: { seed: 11 },
    differences: [{ name: 'differs-partial' }, { name: 'differs-restart' }],
  });
});

test('with no room, the older save stays until a later room can take its place', async () => {
  const { browser, store, slot, progress } = await saved();
  const before = store.get('save:a');
  browser.room = 1500;
  expect([await slot.save(progress), (await browser.store()).get('save:a')]).toEqual(['failed', before]);
  progress.world.run.depth = progress.world.checkpoint.depth = 2;
  await slot.save(progress);
  expect(only(store).record.depth).toBe(2);
});

test('a save follows a rename', async () => {
  const renamed = { version: '2.0.0', renamed: { monsters: { yeti: 'bigfoot' } } };
  const { record, differences } = planResumption(
    await gameWith(pack('frost', { 'monsters.json': { bigfoot: yeti } }, renamed)),
    only((await saved()).store),
  );
  expect(record?.monsters).toEqual(['frost:bigfoot']);
  expect(differences.map(({ name }) => name)).toEqual(['differs-version', 'differs-restart']);
});

test('a room that starts again under another load order says why', async () => {
  const [fast, slow] = [300, 30].map((speed) =>
    pack(`at-${speed}`, { 'heroes.json': { 'base:thief': { speed } } }),
  );
  const { store } = await saved(await gameWith(frost, fast, slow));
  const { differences } = planResumption(await gameWith(frost, slow, fast), only(store));
  expect(differences.map(({ name }) => name)).toEqual(['differs-order', 'differs-restart']);
});

test('after an hour a save is hardly larger than at first, and its replay comes back whole', async () => {
  const { browser, store, slot, progress } = await saved();
  const { world } = progress;
  const replay = startReplay({ campaign: 'base:siege', seed: 11 }, game.hash);
  browser.room = JSON.stringify(store.get('save:a')).length + 40_000;
  while (world.tick < 3650 * TICKS_PER_SECOND) {
    world.tick += 12;
    recordTick(replay, world, [{ type: 'move', x: 1, y: -1 }]);
    if (world.tick % 3000 === 0) expect(await slot.save({ ...progress, replay })).toBe('stored');
  }
  const later = await browser.store();
  const career = Career.resume(later, game, 'save:a', planResumption(game, only(later)));
  expect(JSON.stringify(replay).length).toBeGreaterThan(600_000);
  expect(career?.replay).toEqual(replay);
  await later.update((records) => removeSave(records, 'save:a'));
  expect(later.names('replay:')).toEqual([]);
});
