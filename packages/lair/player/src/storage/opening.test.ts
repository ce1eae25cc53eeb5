import { readFileSync } from 'node:fs';
import { createWorld } from '@lair/sim';
import { openDB } from 'idb';
import { beforeEach, expect, test } from 'vitest';
import { LIBRARY, readLibrary, type Store } from '@lairsmith/mods';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { pack } from '../../../../../tests/testing/zips.ts';
import { Browser } from '../testing/browser.ts';
import { openShell, screenOf } from '../testing/player-tab.ts';
import { planResumption } from './resumption.ts';
import { listSaves, removeSave } from './saves.ts';
import { readUnlocks } from './scores.ts';
import { PlayerSettings } from './settings.ts';

const game = await gameWith();
const sample = JSON.parse(readFileSync(new URL('samples/shelf-1.json', import.meta.url), 'utf8'));
const library = {
  format: 1,
  active: 0,
  profiles: [{ name: '', mods: [{ id: 'quick', enabled: true, zip: pack('quick') }] }],
};
const site = (id: string, ...packs: string[]) => ({ id, packs: ['base', 'delve', ...packs] });
const volumeIn = (store: Store) => new PlayerSettings(store).current.volume;
let browser: Browser;

beforeEach(() => void (browser = new Browser()));

/** Stores the samples as 0.1.0 did. */
async function playedUnderFormat1(folder: string): Promise<void> {
  for (const [name, value] of Object.entries(sample))
    browser.local.set(`lairsmith:${folder}:${name}`, JSON.stringify(value));
  const database = await openDB('lairsmith-player', 1, {
    upgrade: (made) => made.createObjectStore('libraries'),
  });
  await database.put('libraries', library, `lairsmith:${folder}:`);
  database.close();
}

test.each([
  ['a page that embeds the game', '/old/', undefined],
  ['a site rebuilt in place', '/old/', site('lair', 'frost')],
  ['the same game in a new folder', '/new/', site('lair')],
])('what format 1 stored opens whole in %s', async (_, folder, opened) => {
  await playedUnderFormat1('/old/');
  const store = await browser.store(folder, opened);
  const { record } = planResumption(game, listSaves(store)[0].value);
  const world = createWorld(game.startRules(), { campaign: '', seed: 0, resume: record });
  expect(world.run).toMatchObject({ campaign: 'base:siege', seed: 11, depth: 2 });
  expect(world.units.map(({ definition }) => definition)).toContain('base:orc');
  expect([volumeIn(store), readUnlocks(store, game, 'base:siege').traps]).toEqual([0.25, ['base:void-rune']]);
  expect(readLibrary(store.get(LIBRARY))).toMatchObject({ value: { profiles: library.profiles } });
});

test('a save of 0.1.0 shows on the title and plays on, and its music is no louder than its volume', async () => {
  await playedUnderFormat1('/');
  const shell = await openShell(browser.open(), game);
  expect(screenOf(shell)).toContain('Room 2 · 120 gold');
  await shell.load('save:a');
  if (shell.dialog?.is === 'differences') shell.resume('save:a', shell.dialog.plan);
  shell.play?.run.step();
  expect(shell.play?.run.world).toMatchObject({ tick: 1, run: { depth: 2, keeper: '', inventory: [] } });
  expect(screenOf(shell)).toContain('Room 2 of 5');
  expect(shell.preferences).toMatchObject({ volume: 0.25, musicVolume: 0.25 });
  await shell.change({ musicVolume: 0.8 });
  expect(new PlayerSettings(await browser.store()).current).toMatchObject({ volume: 0.25, musicVolume: 0.8 });
});

test('another game on the host sees nothing of it', async () => {
  await playedUnderFormat1('/old/');
  expect((await browser.store('/old/other/', site('other', 'frost'))).names('')).toEqual([]);
  expect((await browser.store('/embedded/')).names('')).toEqual([]);
});

test('it is copied once: a deleted save stays deleted, and a newer setting stays', async () => {
  await playedUnderFormat1('/');
  const first = await browser.store();
  await first.update((records) => removeSave(records, 'save:a'));
  await new PlayerSettings(first).change({ volume: 1 });
  const second = await browser.store();
  expect([listSaves(second), volumeIn(second)]).toEqual([[], 1]);
});

test('a run that went on both in a tab of 0.1.0 and here is kept twice', async () => {
  await playedUnderFormat1('/');
  const savedAt = (time: number) => ({ ...sample['save:a'], savedAt: time });
  await (await browser.store()).update((records) => records.write('save:a', savedAt(1)));
  browser.local.set('lairsmith:/:save:a', JSON.stringify(savedAt(2)));
  expect(listSaves(await browser.store())).toMatchObject([
    { value: { savedAt: 2 } },
    { value: { savedAt: 1 } },
  ]);
});

test('what could not be copied for lack of room is copied later', async () => {
  await playedUnderFormat1('/');
  browser.room = 10;
  await browser.store();
  browser.room = Infinity;
  expect(listSaves(await browser.store())).toHaveLength(1);
});

test('a site keeps its storage in a new folder, and in the same folder under a new id', async () => {
  await new PlayerSettings(await browser.store('/1/', site('lair'))).change({ volume: 1 });
  expect(volumeIn(await browser.store('/2/', site('lair')))).toBe(1);
  expect(volumeIn(await browser.store('/2/', site('lair-and-frost', 'frost')))).toBe(1);
  expect(volumeIn(await browser.store('/3/', site('other')))).toBe(0.6);
});

test("a closing page's write of a newer format is left for that version, and a damaged one is cleared", async () => {
  const store = await browser.store();
  browser.local.set(store.key('pending a 1'), JSON.stringify({ format: 2 }));
  browser.local.set(store.key('pending b 1'), '{');
  await browser.store();
  expect([...browser.local.keys()]).toEqual([store.key('pending a 1')]);
});
