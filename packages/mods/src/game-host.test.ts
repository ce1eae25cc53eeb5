import { expect, test, vi } from 'vitest';
import { GameHost } from './game-host.ts';

vi.mock('./library/start-guard.ts', () => ({ guardStart: (_, start) => start() }));
vi.stubGlobal('document', { createElement: () => ({ remove() {} }) });
vi.stubGlobal('reportError', vi.fn());

test('a game is paused and resumed in turn, and one that starts under the manager is paused too', async () => {
  const calls: string[] = [];
  const mount = () =>
    Object.fromEntries(['pause', 'resume', 'dispose'].map((name) => [name, () => calls.push(name)]));
  const game = { mount: async () => ({ default: mount }) };
  const host = new GameHost(
    { appendChild: (child) => child },
    { mounted: () => calls.push('mounted'), failed() {} },
  );
  host.mount(game, {}, {});
  for (const isPaused of [false, true, true]) host.setPaused(isPaused);
  await expect.poll(() => calls).toEqual(['mounted', 'pause']);
  host.mount(game, {}, {});
  for (const isPaused of [true, false, false]) host.setPaused(isPaused);
  await expect.poll(() => calls.slice(2)).toEqual(['dispose', 'mounted', 'pause', 'resume']);
});
