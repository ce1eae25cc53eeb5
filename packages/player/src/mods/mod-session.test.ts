import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { shippedSources } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import { Shelf } from '../storage/shelf.ts';
import { MemoryStore } from '../testing/memory-store.ts';
import { wordsIn } from '../testing/reading.ts';
import { Words } from '../words.ts';
import { ModSession } from './mod-session.ts';
import { ModdedGame } from './modded-game.ts';
import { modsScreen } from './mods-screen.ts';
import { sharedZip, shareLink } from './share-link.ts';

const disk = vi.hoisted(() => ({ value: undefined as unknown, full: false }));
vi.mock('idb', () => ({
  openDB: async () => ({
    get: async () => disk.value,
    put: async (_: string, value: unknown) =>
      disk.full ? Promise.reject(new Error('Full.')) : (disk.value = value),
    close() {},
  }),
}));

const packs = await ModdedGame.of(shippedSources);
const file = (data: Uint8Array | string, name = 'mod.zip') =>
  new File([typeof data === 'string' ? data : new Uint8Array(data)], name);
const thief = (id: string, speed: unknown, manifest = {}) =>
  file(pack(id, { 'heroes.json': { 'base:thief': { speed } } }, manifest));
const speedIn = ({ game }: ModSession) => game.content.heroes['base:thief']?.speed;
const screenOf = (session: ModSession) =>
  wordsIn(modsScreen(session, new Words(session.game.content, []), () => {}));

beforeEach(() => {
  Object.assign(disk, { value: undefined, full: false });
  vi.stubGlobal('location', { href: 'https://example.com/game/' });
});

async function visit(shelf = new Shelf(new MemoryStore(), '')): Promise<ModSession> {
  const session = new ModSession(packs, shelf, () => {});
  await session.start(false);
  return session;
}

test('a broken update, and one with no room, leave the stored mod as it was', async () => {
  const session = await visit();
  await session.addFiles([thief('quick', 300), thief('quick', 'fast')]);
  expect(screenOf(session)).toMatch(/Added quick 1.0.0.*mod.zip has errors.*heroes.json/s);
  disk.full = true;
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
  ]);
  for (const words of [
    'Heroes changed: Thief',
    'Conflicts with b',
    'cannot be used together with the pack a',
    'it needs the pack gone',
  ])
    expect(screenOf(session)).toContain(words);
});

test('after a start that never finished, the mods are off for one visit', async () => {
  await (await visit()).addFiles([thief('quick', 300)]);
  const shelf = new Shelf(new MemoryStore(), '');
  shelf.write('loading-mods', {});
  expect([speedIn(await visit(shelf)), speedIn(await visit(shelf))]).toEqual([150, 300]);
});

test('a library of a newer format is named, and never written over', async () => {
  disk.value = { format: 7 };
  const session = await visit();
  await session.addFiles([thief('quick', 300)]);
  expect(screenOf(session)).toContain('format 7');
  expect(disk.value).toEqual({ format: 7 });
});

test('a profile of format 1 loads, and a damaged or newer one changes nothing', async () => {
  const sample = readFileSync(new URL('samples/profile-1.json', import.meta.url), 'utf8');
  const session = await visit();
  const spoiled = [
    sample.slice(0, 60),
    sample.replace('"UEs', '"!'),
    sample.replace('"format": 1', '"format": 2'),
    sample.replace('"quick"', '"other"'),
  ];
  await session.addFiles([...spoiled, sample].map((text) => file(text, 'ours.json')));
  expect(session.reports.map(({ name }) => name)).toEqual([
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

test('a small pack fits in a link, and a large one does not', () => {
  const zip = pack('tiny');
  expect(sharedZip(new URL(shareLink('https://example.com/game/?safe', zip) ?? '').hash)).toEqual(zip);
  expect(shareLink('https://example.com/', new Uint8Array(6500))).toBeUndefined();
  expect([sharedZip('#other'), sharedZip('#pack=%%')]).toEqual([undefined, new Uint8Array()]);
});

test('a profile that Notepad saved again loads, and gets a name of its own', async () => {
  const sample = readFileSync(new URL('samples/profile-1.json', import.meta.url), 'utf8');
  const session = await visit();
  const marked = `\uFEFF${sample.replaceAll('\n', '\r\n')}`;
  await session.addFiles([file(marked, 'ours.json.txt'), file(Buffer.from(marked, 'utf16le'), 'ours.json')]);
  expect(session.library.profiles.map(({ name }) => name)).toEqual(['', 'Speedrun', 'Speedrun (2)']);
});
