import { readFileSync } from 'node:fs';
import { lair } from '@lair/host';
import { LIBRARY, sharedZip, shareLink, Words } from '@lairsmith/mods';
import { beforeEach, expect, test, vi } from 'vitest';
import { shippedSources } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import { removeProfile, withSwitched } from '../../../mods/src/library/library.ts';
import { ModSession } from '../../../mods/src/library/mod-session.ts';
import { ModdedGame } from '../../../mods/src/library/modded-game.ts';
import { exportProfile } from '../../../mods/src/library/profile-file.ts';
import { ENGLISH } from '../../../mods/src/english.ts';
import { modsScreen } from '../../../mods/src/manager/mods-screen.ts';
import { Browser } from './testing/browser.ts';
import { wordsIn } from './testing/reading.ts';

const packs = await ModdedGame.of(lair, shippedSources);
const file = (data: Uint8Array | string, name = 'mod.zip') =>
  new File([typeof data === 'string' ? data : new Uint8Array(data)], name);
const thief = (id: string, speed: unknown, manifest = {}) =>
  file(pack(id, { 'heroes.json': { 'base:thief': { speed } } }, manifest));
const speedIn = ({ game }: ModSession) => game.content.heroes['base:thief']?.speed;
const screenOf = (session: ModSession, query = '') =>
  wordsIn(modsScreen({ session, words: new Words(session.game.content, []), filter: { query } }, () => {}));

let browser: Browser;

beforeEach(() => {
  browser = new Browser();
  vi.stubGlobal('location', { href: 'https://example.com/game/' });
});

async function visit(tab = browser.open(), game = packs): Promise<ModSession> {
  const session = new ModSession(game, tab.store, () => {});
  await session.start(false);
  return session;
}

test('a broken update, and one with no room, leave the stored mod as it was', async () => {
  const session = await visit();
  await session.addFiles([thief('quick', 300), thief('quick', 'fast')]);
  expect(screenOf(session)).toMatch(/mod.zip has errors.*heroes.json.*Added quick 1.0.0/s);
  browser.room = 0;
  await session.addFiles([thief('quick', 400)]);
  expect(screenOf(session)).toContain('storage is full');
  expect([speedIn(session), speedIn(await visit())]).toEqual([300, 300]);
});

test('each card says what its pack changes, whom it conflicts with and why it is off', async () => {
  const session = await visit();
  await session.addFiles([
    thief('a', 1),
    thief('b', 2),
    thief('c', 3, { incompatible: { a: '*' } }),
    file(pack('d', {}, { requires: { gone: '*' } })),
    file(pack('e', {}, { requires: { b: '^2.0.0' } })),
  ]);
  for (const words of [
    'Heroes changed: Thief',
    'Conflicts with b',
    'cannot be used together with the pack a',
    'it needs the pack gone',
    'it needs version ^2.0.0 of the pack b',
  ])
    expect(screenOf(session)).toContain(words);
});

/** A tab whose mods are still loading. */
async function loading() {
  const tab = browser.open();
  await new Promise<void>((started) => {
    const stuck = Object.assign(Object.create(packs), { with: () => new Promise(() => started()) });
    void visit(tab, stuck);
  });
  return tab;
}

test('after a start that hung, the mods are off for one visit, whatever is edited in it', async () => {
  await (await visit()).addFiles([thief('quick', 300), thief('hangs', 1)]);
  (await loading()).crash();
  const session = await visit();
  expect(screenOf(session)).toContain('Off for this visit');
  expect(screenOf(session)).not.toContain('you switched it off');
  await session.editMods((mods) => withSwitched(mods, 'hangs', false));
  expect([speedIn(session), speedIn(await visit())]).toEqual([150, 300]);
  await session.leaveSafeMode();
  expect(speedIn(session)).toBe(300);
});

test('a reload or a second tab during loading leaves the mods on', async () => {
  await (await visit()).addFiles([thief('quick', 300)]);
  expect(speedIn(await visit((await loading()).reload()))).toBe(300);
  await loading();
  expect(speedIn(await visit())).toBe(300);
});

test('a tab that starts at the same moment is not taken for one that hung', async () => {
  await (await visit()).addFiles([thief('quick', 300)]);
  const tab = browser.open();
  const isHeld = tab.isHeld.bind(tab);
  tab.isHeld = async (name) => {
    const answer = await isHeld(name);
    await loading();
    return answer;
  };
  expect(speedIn(await visit(tab))).toBe(300);
});

test('a failed request is told in plain words, and changes nothing', async () => {
  await (await visit()).addFiles([thief('quick', 300)]);
  const offline = Object.assign(Object.create(packs), {
    with: () => Promise.reject(new TypeError('Failed to fetch')),
  });
  expect(screenOf(await visit(browser.open(), offline))).toContain('Check your connection');
  expect(speedIn(await visit())).toBe(300);
});

test('mods added in two tabs are all kept, and each tab comes to show them', async () => {
  const [first, second] = [await visit(), await visit()];
  await Promise.all([first.addFiles([thief('a', 1), thief('b', 2)]), second.addFiles([thief('c', 3)])]);
  for (const session of [first, second, await visit()])
    await expect
      .poll(() => session.game.packs.map(({ id }) => id).toSorted(), { timeout: 50_000 })
      .toEqual(['a', 'b', 'base', 'c', 'delve']);
});

test('a change to a profile that another tab has deleted touches no other', async () => {
  const first = await visit();
  await first.addProfile('short-lived', []);
  const tab = browser.open();
  const second = await visit(tab);
  tab.store.refresh = async () => {};
  await first.editLibrary(removeProfile(first.profile.id));
  await second.addFiles([thief('quick', 300)]);
  expect(screenOf(second)).toContain('deleted in another tab');
  expect((await visit()).library.profiles).toMatchObject([{ mods: [] }]);
});

test('an update leaves a mod switched off', async () => {
  const session = await visit();
  await session.addFiles([thief('quick', 300)]);
  await session.editMods((mods) => withSwitched(mods, 'quick', false));
  await session.addFiles([thief('quick', 400, { version: '2.0.0' })]);
  expect(screenOf(session)).toContain('Replaced quick 1.0.0 with 2.0.0. It is still switched off.');
  expect(speedIn(session)).toBe(150);
});

test('Undo puts a removed mod back in its place', async () => {
  const session = await visit();
  await session.addFiles([thief('a', 1), thief('b', 2)]);
  await session.removeMod(session.profile.mods[0]);
  await session.reports[0].undo();
  expect((await visit()).profile.mods.map(({ id }) => id)).toEqual(['a', 'b']);
});

test('a mod that cannot load, or that stops another from loading, is not just "Added"', async () => {
  const session = await visit();
  await session.addFiles([thief('a', 1, { requires: { base: '*', gone: '*' } })]);
  expect(session.reports).toMatchObject([{ name: 'mod-kept-off', failed: true }]);
  await session.addFiles([thief('b', 1), thief('c', 1, { requires: { base: '*', b: '^1.0.0' } })]);
  await session.addFiles([thief('b', 2, { version: '2.0.0' })]);
  expect(screenOf(session)).toMatch(/Replaced b 1.0.0 with 2.0.0. .*c cannot load with these mods/s);
});

test('mods that are dropped together are reported as they stand after the last', async () => {
  const session = await visit();
  const needing = (major: number) => ({
    version: `${major}.0.0`,
    requires: { base: '*', b: `^${major}.0.0` },
  });
  await session.addFiles([thief('c', 1, needing(1)), thief('b', 1)]);
  expect(session.reports.map(({ name }) => name)).toEqual(['mods-total', 'mod-added', 'mod-added']);
  await session.addFiles([thief('b', 1, { version: '2.0.0' }), thief('c', 1, needing(2))]);
  expect(session.reports.map(({ name }) => name)).toEqual(['mods-total', 'mod-updated', 'mod-updated']);
});

test('a profile with a mod that is off for errors is imported, and says so', async () => {
  const mods = [
    ['quick', 300],
    ['broken', 'fast'],
  ].map(([id, speed]) => ({
    id,
    enabled: true,
    zip: pack(id, { 'heroes.json': { 'base:thief': { speed } } }),
  }));
  const session = await visit();
  await session.addFiles([file(exportProfile({ id: '', name: 'Ours', mods }), 'ours.json')]);
  expect([session.reports.map(({ name }) => name), speedIn(session)]).toEqual([
    ['profile-added', 'mod-left-off'],
    300,
  ]);
});

test('a library of a newer format is named, and never written over', async () => {
  await (await browser.store()).update((records) => records.put(LIBRARY, { format: 7 }));
  const session = await visit();
  await session.addFiles([thief('quick', 300)]);
  expect(screenOf(session)).toContain('format 7');
  expect((await browser.store()).get(LIBRARY)).toEqual({ format: 7 });
});

test('a profile of format 1 loads, and a damaged or newer one changes nothing', async () => {
  const sample = readFileSync(
    new URL('../../../mods/src/library/samples/profile-1.json', import.meta.url),
    'utf8',
  );
  const session = await visit();
  const spoiled = [
    sample.slice(0, 60),
    sample.replace('"UEs', '"!'),
    sample.replace('"format": 1', '"format": 2'),
    sample.replace('"quick"', '"other"'),
  ];
  await session.addFiles([...spoiled, sample].map((text) => file(text, 'ours.json')));
  expect(session.reports.map(({ name }) => name)).toEqual([
    'mods-total-refused',
    'profile-damaged',
    'profile-damaged',
    'profile-newer',
    'mod-refused',
    'profile-added',
  ]);
  expect([session.library.profiles.map(({ name }) => name), speedIn(session)]).toEqual([
    ['', 'Speedrun'],
    300,
  ]);
});

test('Lair translates every word of the manager', () => {
  const words = new Words(packs.plain.content, ['zh-TW']);
  expect(Object.keys(ENGLISH).filter((name) => words.say(name) === ENGLISH[name])).toEqual([]);
});

test('a small pack fits in a link, and a large one does not', () => {
  const zip = pack('tiny');
  expect(sharedZip(new URL(shareLink('https://example.com/game/?safe', zip) ?? '').hash)).toEqual(zip);
  expect(shareLink('https://example.com/', new Uint8Array(6500))).toBeUndefined();
  expect([sharedZip('#other'), sharedZip('#pack=%%')]).toEqual([undefined, new Uint8Array()]);
});

test('a profile that Notepad saved again loads, and gets a name of its own', async () => {
  const sample = readFileSync(
    new URL('../../../mods/src/library/samples/profile-1.json', import.meta.url),
    'utf8',
  );
  const session = await visit();
  const marked = `\uFEFF${sample.replaceAll('\n', '\r\n')}`;
  await session.addFiles([file(marked, 'ours.json.txt'), file(Buffer.from(marked, 'utf16le'), 'ours.json')]);
  expect(session.library.profiles.map(({ name }) => name)).toEqual(['', 'Speedrun', 'Speedrun (2)']);
});
