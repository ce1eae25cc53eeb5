import type { LoadedGame, Mount } from '@lairsmith/core';
import { expect, test } from 'vitest';
import { GameRunner } from './game-runner.ts';

const loadedAs = (hash: string, ...levels: string[]) =>
  ({ hash, content: { levels: Object.fromEntries(levels.map((id) => [id, {}])) } }) as unknown as LoadedGame;

/** A runner of a game that notes its calls, and whose `mount` and `swap` throw on content called "bad". */
function setUp() {
  const calls: string[] = [];
  const take = async (call: string, { hash }: LoadedGame) => {
    calls.push(`${call} ${hash}`);
    if (hash === 'bad') throw new Error(call);
  };
  const mount: Mount = async (_, loaded) => {
    await take('mount', loaded);
    return {
      swap: (next) => take('swap', next),
      show: (__, id) => calls.push(`show ${id}`),
      dispose: () => calls.push('dispose'),
    };
  };
  const events = { started() {}, failed: (error: unknown) => calls.push(String(error)) };
  const runner = new GameRunner(mount, events, { replaceChildren() {} } as HTMLElement);
  const follow = (loaded: LoadedGame, id?: string) => {
    runner.follow({ loaded, opened: id === undefined ? undefined : { kind: 'levels', id } });
    return new Promise((settled) => setImmediate(settled));
  };
  return { calls, follow, runner };
}

test('content that was overtaken is skipped, and a definition is shown once it has loaded', async () => {
  const { calls, follow } = setUp();
  const [first, last] = [loadedAs('1'), loadedAs('3', 'cave')];
  await follow(first, 'cave');
  await Promise.all([follow(loadedAs('2'), 'cave'), follow(last, 'cave')]);
  await follow(last, 'cave');
  expect(calls).toEqual(['mount 1', 'swap 3', 'show cave']);
});

test('a game that failed to start or to swap waits for other content, and then starts afresh', async () => {
  const { calls, follow } = setUp();
  const bad = loadedAs('bad');
  for (const loaded of [bad, bad, loadedAs('1'), bad, bad, loadedAs('2')]) await follow(loaded);
  expect(calls).toEqual([
    'mount bad',
    'Error: mount',
    'mount 1',
    'swap bad',
    'Error: swap',
    'dispose',
    'mount 2',
  ]);
});

test('a restart shows the open definition again', async () => {
  const { calls, follow, runner } = setUp();
  const loaded = loadedAs('1', 'cave');
  await follow(loaded, 'cave');
  runner.restart();
  await follow(loaded, 'cave');
  expect(calls).toEqual(['mount 1', 'show cave', 'dispose', 'mount 1', 'show cave']);
});
