import { lair } from '@lair/host';
import { ModdedGame, ModSession, Words } from '@lairsmith/mods';
import { beforeEach, expect, test, vi } from 'vitest';
import { shippedSources } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import { withMoved } from '../../../mods/src/library/library.ts';
import { exportProfile } from '../../../mods/src/library/profile-file.ts';
import { modsScreen } from '../../../mods/src/manager/mods-screen.ts';
import { reportList } from '../../../mods/src/manager/report-list.ts';
import { Browser } from './testing/browser.ts';
import { wordsIn } from './testing/reading.ts';

const packs = await ModdedGame.of(lair, shippedSources);
const words = new Words({}, []);
const file = (data: Uint8Array | string, name: string) =>
  new File([typeof data === 'string' ? data : new Uint8Array(data)], name);
const good = (id: string, manifest = {}) => file(pack(id, {}, manifest), `${id}.zip`);
const broken = (id: string) =>
  file(pack(id, { 'heroes.json': { 'base:thief': { speed: 'fast' } } }), `${id}.zip`);
const junk = (name: string) => file('not a zip', name);
const eight = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
const idsIn = ({ profile }: ModSession) => profile.mods.map(({ id }) => id);
const said = ({ reports }: ModSession) => reports.map(({ name, values }) => words.say(name, values));
const screenOf = (session: ModSession, query = '') =>
  wordsIn(modsScreen({ session, words, filter: { query } }, () => {}));

let browser: Browser;

beforeEach(() => {
  browser = new Browser();
  vi.stubGlobal('location', { href: 'https://example.com/game/' });
});

async function visit(tab = browser.open()): Promise<ModSession> {
  const session = new ModSession(packs, tab.store, () => {});
  await session.start(false);
  return session;
}

/** How many times an action writes, and how many lists of mods it loads. */
async function costOf(session: ModSession, action: () => Promise<void>) {
  const [writes, loads] = [vi.spyOn(session.store, 'update'), vi.spyOn(packs, 'with')];
  await action();
  const games = await Promise.all(loads.mock.results.map(({ value }) => value));
  const cost = { writes: writes.mock.calls.length, loads: new Set(games).size };
  vi.restoreAllMocks();
  return cost;
}

test('files of every sort are one write, and are loaded once with the broken and once without', async () => {
  const session = await visit();
  const files = [
    good('a'),
    broken('b'),
    junk('1.zip'),
    junk('2.zip'),
    junk('3.json'),
    good('c'),
    good('a', { version: '2.0.0' }),
    broken('d'),
  ];
  expect(await costOf(session, () => session.addFiles(files))).toEqual({ writes: 1, loads: 2 });
  expect(idsIn(await visit())).toEqual(['a', 'c']);
  expect(said(session)).toEqual([
    'Added 2 of 8 files, and refused 5.',
    'b.zip has errors, and was not added.',
    '1.zip has errors, and was not added.',
    '2.zip has errors, and was not added.',
    '3.json is no profile, or is damaged.',
    'd.zip has errors, and was not added.',
    'Added c 1.0.0.',
    'Added a 2.0.0.',
    'Skipped a.zip, since a later file also holds a.',
  ]);
});

test('zips on both sides of a profile are stored with it, or nothing is', async () => {
  const session = await visit();
  const profile = exportProfile({ id: '', name: 'Ours', mods: [{ id: 'b', enabled: true, zip: pack('b') }] });
  const files = [good('a'), file(profile, 'ours.json'), good('c')];
  const stored = async () => (await visit()).library.profiles.map(({ mods }) => mods.map(({ id }) => id));
  browser.room = 0;
  await session.addFiles(files);
  expect([session.reports.map(({ name }) => name), await stored()]).toEqual([['mods-full'], [[]]]);
  browser.room = Infinity;
  expect((await costOf(session, () => session.addFiles(files))).writes).toBe(1);
  expect(await stored()).toEqual([['a'], ['b', 'c']]);
});

test('a reload while files are added keeps none of them, and says so once', async () => {
  const tab = browser.open();
  const session = await visit(tab);
  await session.addFiles([good('old')]);
  await new Promise<void>((writing) => {
    tab.store.update = () => new Promise(() => writing());
    void session.addFiles([good('a'), junk('1.zip'), junk('2.zip'), good('b')]);
  });
  const next = tab.reload();
  const reloaded = await visit(next);
  expect([idsIn(reloaded), reloaded.reports.map(({ name }) => name)]).toEqual([['old'], ['mods-cut']]);
  await reloaded.addFiles([good('a')]);
  expect((await visit(next.reload())).reports).toEqual([]);
});

test('the files are counted, and the check is drawn before any mod loads', async () => {
  const tab = browser.open();
  const shown: string[] = [];
  const progress = () => /(Adding file|Checking)[^.…]*/.exec(screenOf(session))?.[0] ?? 'nothing';
  const session = new ModSession(packs, tab.store, () => shown.push(progress()));
  await session.start(false);
  shown.length = 0;
  const loads = vi.spyOn(packs, 'with');
  tab.painted = async () => void shown.push(`drawn after ${loads.mock.calls.length} loads`);
  await session.addFiles([good('a'), good('b')]);
  loads.mockRestore();
  expect([...new Set(shown)]).toEqual([
    'Adding file 1 of 2',
    'Adding file 2 of 2',
    'Checking the mods',
    'drawn after 0 loads',
    'nothing',
  ]);
});

test('a long report has its total, a line for each failure, and one fold for the rest', async () => {
  const session = await visit();
  const waiting = good('w', { requires: { gone: '*' } });
  await session.addFiles([...eight.map((id) => good(id)), waiting, broken('x')]);
  expect(reportList(words, session.reports).map(wordsIn)).toEqual([
    expect.stringContaining('Added 9 of 10 files, and refused 1.'),
    expect.stringMatching(/^x.zip has errors.*heroes.json/s),
    expect.stringContaining('w 1.0.0 is kept, but cannot load.'),
    expect.stringMatching(/^8 more, with no errors.*Added a 1.0.0.*Added h 1.0.0/s),
  ]);
});

test('the same version again replaces a copy', async () => {
  const session = await visit();
  await session.addFiles([good('a')]);
  await session.addFiles([good('a')]);
  expect(said(session)).toEqual(['Replaced your copy of a 1.0.0.']);
  await session.switchMods(['a'], false);
  await session.addFiles([good('a')]);
  expect(said(session)).toEqual(['Replaced your copy of a 1.0.0. It is still switched off.']);
});

test('a long list is counted and filtered by name, and a short one is not', async () => {
  const session = await visit();
  await session.addFiles(eight.slice(1).map((id) => good(id)));
  expect(screenOf(session)).not.toMatch(/Filter by name|Load b first/);
  await session.addFiles([good('a', { name: 'Crème Moths' })]);
  await session.switchMods(['b'], false);
  expect(screenOf(session)).toMatch(/Filter by name.*7 of 8 on.*All off.*All on.*Load b first/s);
  const narrowed = screenOf(session, 'moth CREME');
  expect(narrowed).toMatch(/7 of 8 on · 1 shown.*These off.*These on/s);
  expect(narrowed).toContain('Load Crème Moths last');
  expect(narrowed).not.toMatch(/Load . last|comes with the game/);
});

test('many mods are switched in one load, and Undo switches back only those', async () => {
  const session = await visit();
  const on = async () => (await visit()).profile.mods.flatMap(({ id, enabled }) => (enabled ? id : []));
  await session.addFiles(['a', 'b', 'c', 'd'].map((id) => good(id)));
  await session.switchMods(['a'], false);
  expect(await costOf(session, () => session.switchMods(['b', 'c'], false))).toEqual({ writes: 1, loads: 1 });
  expect([said(session), await on()]).toEqual([['Switched 2 mods off.'], ['d']]);
  await session.reports[0].undo();
  expect(await on()).toEqual(['b', 'c', 'd']);
});

test('a mod that is moved by the length of the list lands at its end', () => {
  const mods = ['a', 'b', 'c', 'd'].map((id) => ({ id }));
  const moved = (id: string, places: number) => withMoved(mods, id, places).map((mod) => mod.id);
  expect([moved('c', -4).join(''), moved('b', 4).join('')]).toEqual(['cabd', 'acdb']);
});
