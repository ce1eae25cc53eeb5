import { beforeEach, expect, test, vi } from 'vitest';
import { bytesOf, textOf } from './bytes.ts';
import { emptyPack } from './browser-storage.ts';
import { openDatabase } from './database.ts';
import type { Saver } from './saver.ts';
import { FakeBrowser, type Tab } from './testing/browser.ts';
import { MemoryStorage } from './testing/memory.ts';

const file = { pack: 'mod', path: 'a.json' };
const type = (saver: Saver, text: string) =>
  saver.workspace.transact('Type', (change) => change.write(file, text));
let storage: MemoryStorage;
let browser: FakeBrowser;
let tab: Tab;
let saver: Saver;

beforeEach(async () => {
  browser = new FakeBrowser();
  storage = new MemoryStorage({ 'a.json': 'old' });
  tab = await browser.open(storage);
  saver = tab.saver;
  return () => browser.quit();
});

async function start(text: string): Promise<void> {
  storage.set('a.json', text);
  await saver.sync();
}

test('an edit is saved by itself, and its draft goes', async () => {
  type(saver, 'new');
  expect(await browser.drafts()).toBe(1);
  await browser.settle();
  expect([storage.text('a.json'), await browser.drafts(), saver.unsaved]).toEqual(['new', 0, []]);
});

test("undo takes back the user's edit, and leaves another program's lines and files", async () => {
  await start('1\n2\n');
  type(saver, 'one\n2\n');
  await saver.sync();
  storage.set('a.json', 'one\ntwo\n');
  storage.set('b.json', 'theirs');
  await saver.sync();
  saver.workspace.undo();
  await saver.sync();
  expect([storage.text('a.json'), storage.text('b.json')]).toEqual(['1\ntwo\n', 'theirs']);
  expect(saver.workspace.undoLabel).toBeUndefined();
});

test('edits to different lines, here and outside, are both kept', async () => {
  await start('1\n2\n');
  type(saver, 'one\n2\n');
  await start('1\ntwo\n');
  expect([storage.text('a.json'), saver.workspace.text(file)]).toEqual(['one\ntwo\n', 'one\ntwo\n']);
});

test('a rewrite is taken in with no read, and the read that follows finds what went untold', async () => {
  const read = vi.spyOn(storage, 'read');
  storage.set('a.json', 'new');
  storage.set('b.json', 'untold');
  storage.changed.send(storage.untold);
  await new Promise((resolve) => setImmediate(resolve));
  expect([saver.workspace.text(file), read.mock.calls, saver.unsaved]).toEqual(['new', [], []]);
  await browser.settle();
  expect(saver.workspace.text({ pack: 'mod', path: 'b.json' })).toBe('untold');
});

test('a rewrite that is told of late brings back no older text', async () => {
  await start('second');
  await start('third');
  const texts: unknown[] = [];
  saver.workspace.changed.listen(() => texts.push(saver.workspace.text(file)));
  storage.changed.send(storage.untold.slice(0, 1));
  await browser.settle();
  expect(texts).toEqual([]);
});

test('a rewrite of a file with unsaved edits is merged with them', async () => {
  await start('1\n2\n');
  type(saver, 'one\n2\n');
  storage.set('a.json', '1\ntwo\n');
  storage.changed.send(storage.untold.slice(-1));
  await browser.settle();
  expect([storage.text('a.json'), saver.workspace.text(file)]).toEqual(['one\ntwo\n', 'one\ntwo\n']);
});

test('a choice in a conflict is only about the lines that both changed', async () => {
  await start('1\n2\n3\n');
  type(saver, 'one\nmine\n3\n');
  await start('1\ntheirs\nthree\n');
  saver.resolve(file, 'theirs');
  await saver.sync();
  expect(storage.text('a.json')).toBe('one\ntheirs\nthree\n');
});

test('the drafts of two tabs that closed while the server was stopped are both saved', async () => {
  await start('1\n2\n');
  const other = await browser.open(storage);
  storage.fault = 'stopped';
  type(saver, 'one\n2\n');
  type(other.saver, '1\ntwo\n');
  for (const one of [tab, other]) one.close();
  storage.fault = undefined;
  await browser.open(storage);
  await browser.settle();
  expect([storage.text('a.json'), await browser.drafts()]).toEqual(['one\ntwo\n', 0]);
});

test('an open tab saves the draft of one that was opened after it, once that closes', async () => {
  const other = await browser.open(storage);
  type(other.saver, 'new');
  other.close();
  await browser.settle();
  expect(storage.text('a.json')).toBe('new');
});

test('a draft of the first release, which lacks its base, is a conflict if the file moved on', async () => {
  const draft = { tab: 'closed', file, bytes: bytesOf('mine'), base: 'an earlier version' };
  await (await openDatabase()).put('drafts', draft);
  await saver.sync();
  await browser.settle();
  const { mine, theirs } = saver.conflictIn(file)!;
  expect([textOf(mine!), textOf(theirs!), storage.text('a.json')]).toEqual(['mine', 'old', 'old']);
});

test('two first visits at once make one pack', async () => {
  const [first] = await Promise.all([browser.open(), browser.open()]);
  await browser.settle();
  expect(first.saver.workspace.packs.map(({ label }) => label)).toEqual(['base', 'my-pack']);
});

test('an edit to a pack that another tab has just deleted is not called saved', async () => {
  const { saver: own } = await browser.open();
  const pack = await own.storage.shelf!.add(emptyPack('mod', 'Mod'));
  await own.storage.shelf!.remove(pack);
  expect(await own.storage.write({ pack, path: 'a.json' }, bytesOf('new'))).toBe('stale');
});

test.each(['mine', 'theirs'] as const)(
  'a conflict overwrites neither side until %s is chosen',
  async (side) => {
    type(saver, 'mine');
    storage.set('a.json', 'theirs');
    await saver.sync();
    expect([saver.workspace.text(file), storage.text('a.json'), saver.conflicts]).toEqual([
      'mine',
      'theirs',
      [file],
    ]);
    saver.resolve(file, side);
    await saver.sync();
    expect([saver.workspace.text(file), storage.text('a.json'), saver.unsaved]).toEqual([side, side, []]);
    saver.workspace.undo();
    expect(saver.workspace.text(file)).toBe(side === 'mine' ? 'theirs' : 'mine');
  },
);

test('a failed write is reported and tried again', async () => {
  storage.fault = 'refuse';
  type(saver, 'new');
  await saver.sync();
  expect(saver.failure).toBe('The disk is full.');
  storage.fault = undefined;
  await browser.settle();
  expect([storage.text('a.json'), saver.failure]).toEqual(['new', undefined]);
});

test.each(['newer', 'old'])('a write whose answer was lost is no conflict with %j', async (text) => {
  storage.fault = 'lose the answer';
  type(saver, 'new');
  await saver.sync();
  type(saver, text);
  storage.fault = undefined;
  await saver.sync();
  expect([storage.text('a.json'), saver.unsaved]).toEqual([text, []]);
});

test('a new tab recovers a draft, as a conflict if the file moved on', async () => {
  type(saver, 'mine');
  storage.set('a.json', 'theirs');
  tab.close();
  const { saver: next } = await browser.open(storage);
  await browser.settle();
  expect([next.workspace.text(file), storage.text('a.json'), next.conflicts]).toEqual([
    'mine',
    'theirs',
    [file],
  ]);
});

test('a pack whose folder is gone keeps its files', async () => {
  storage.missing = true;
  await saver.sync();
  expect([saver.workspace.text(file), saver.workspace.pack('mod')?.missing]).toEqual(['old', true]);
});

test('unsaved edits outlast a server that comes back with other packs', async () => {
  type(saver, 'new');
  storage.isListed = false;
  await saver.sync();
  storage.isListed = true;
  await saver.sync();
  expect(storage.text('a.json')).toBe('new');
});
