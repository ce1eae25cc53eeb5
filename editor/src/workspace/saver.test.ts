import { beforeEach, expect, test, vi } from 'vitest';
import type { Saver } from './saver.ts';
import { MemoryStorage } from './testing/memory.ts';

const file = { pack: 'mod', path: 'a.json' };
const type = (saver: Saver, text: string) =>
  saver.workspace.transact('Type', (change) => change.write(file, text));
let storage: MemoryStorage;
let saver: Saver;

beforeEach(async () => {
  vi.useFakeTimers();
  storage = new MemoryStorage({ 'a.json': 'old' });
  saver = await storage.open();
  return () => void vi.useRealTimers();
});

test('an edit is saved by itself, and its draft goes', async () => {
  type(saver, 'new');
  expect(storage.drafts.size).toBe(1);
  await vi.runAllTimersAsync();
  expect([storage.text('a.json'), storage.drafts.size, saver.unsaved]).toEqual(['new', 0, []]);
});

test('an outside change is picked up, and can be undone', async () => {
  storage.set('a.json', 'theirs');
  await saver.sync();
  expect([saver.workspace.text(file), saver.unsaved]).toEqual(['theirs', []]);
  saver.workspace.undo();
  await saver.sync();
  expect(storage.text('a.json')).toBe('old');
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
  await vi.runAllTimersAsync();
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
  const next = await storage.open();
  await next.sync();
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
