import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { FolderPack } from './folder-pack.ts';
import { watchPacks } from './watch.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, watch: vi.fn(real.watch), renameSync: vi.fn(real.renameSync) };
});

let folder: string;
let file: string;
let pack: FolderPack;
const held = () => Object.assign(new Error('Held'), { code: 'EPERM' });
const save = () =>
  pack.write('layouts/a.json', Buffer.from('mine'), pack.read().files.get('layouts/a.json')?.version);

beforeEach(() => {
  folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'lairsmith-')));
  file = join(folder, 'layouts/a.json');
  fs.mkdirSync(join(folder, 'layouts/deep'), { recursive: true });
  fs.writeFileSync(file, 'old');
  pack = new FolderPack(folder);
  return () => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.resetAllMocks();
    fs.rmSync(folder, { recursive: true });
  };
});

test('writes that never pause are still noticed', () => {
  vi.useFakeTimers();
  const noticed = vi.fn<() => void>();
  const stop = watchPacks([pack], noticed);
  const watcher = vi.mocked(fs.watch).mock.results[1]!.value as fs.FSWatcher;
  for (let write = 0; write < 100; write++) {
    fs.writeFileSync(file, String(write));
    watcher.emit('change', 'change', 'a.json');
    vi.advanceTimersByTime(5);
  }
  stop();
  expect(noticed).toHaveBeenCalledTimes(5);
});

test.each<[string, () => void, number]>([
  ['whole JSON is told of at once', () => fs.writeFileSync(file, '{ "a": 1 } // saved'), 1],
  ['half of a file is waited for', () => fs.writeFileSync(file, '{ "a": '), 0],
  ['an emptied file is waited for', () => fs.writeFileSync(file, ''), 0],
  ['a file that was moved aside is waited for', () => fs.renameSync(file, `${file}~`), 0],
])('%s, and told of once', (_, change, early) => {
  vi.useFakeTimers();
  const noticed = vi.fn<() => void>();
  const stop = watchPacks([pack], noticed);
  change();
  (vi.mocked(fs.watch).mock.results[1]!.value as fs.FSWatcher).emit('change', 'change', 'a.json');
  vi.advanceTimersByTime(5);
  expect(noticed).toHaveBeenCalledTimes(early);
  vi.advanceTimersByTime(200);
  stop();
  expect(noticed).toHaveBeenCalledTimes(1);
});

test('a glance reads only the pack that stirred, and the look after it reads all', () => {
  vi.useFakeTimers();
  const other = new FolderPack(join(folder, 'layouts/deep'));
  const stop = watchPacks([pack, other], () => {});
  const read = vi.spyOn(other, 'read');
  (vi.mocked(fs.watch).mock.results[1]!.value as fs.FSWatcher).emit('change', 'change', 'a.json');
  vi.advanceTimersByTime(5);
  expect(read).not.toHaveBeenCalled();
  vi.advanceTimersByTime(200);
  stop();
  expect(read).toHaveBeenCalledTimes(1);
});

test('on Windows no subfolder is held open by a watcher', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  watchPacks([pack], vi.fn<() => void>())();
  expect(vi.mocked(fs.watch).mock.calls.map((call) => call.slice(0, 2))).toEqual([
    [folder, { recursive: true }],
  ]);
});

test('a write waits for a scanner to let go of the file', () => {
  vi.mocked(fs.renameSync).mockImplementationOnce(() => {
    throw held();
  });
  save();
  expect(fs.readFileSync(file, 'utf8')).toBe('mine');
});

test('a write that waited does not replace what the holder of the file wrote', () => {
  vi.mocked(fs.renameSync).mockImplementationOnce(() => {
    fs.writeFileSync(file, 'theirs');
    throw held();
  });
  expect(save).toThrow('changed by another program');
  expect([fs.readFileSync(file, 'utf8'), fs.readdirSync(join(folder, 'layouts'))]).toEqual([
    'theirs',
    ['a.json', 'deep'],
  ]);
});
