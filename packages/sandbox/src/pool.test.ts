import { afterEach, expect, test, vi } from 'vitest';
import { Bridge } from './bridge.ts';
import { Machine } from './machine.ts';
import { Pool } from './pool.ts';
import { protocolOf } from './wire/protocol.ts';

afterEach(() => void vi.unstubAllGlobals());

const game = { families: [] };

async function poolFor(packs) {
  const pool = new Pool(game);
  const blank = await pool.grow(packs);
  return { pool, enter: () => pool.enter({ bridge: new Bridge(protocolOf(game), 'mod') }, blank) };
}

test('a seat is not taken in the middle of its call, and edits of one script add no seat', async () => {
  const { pool, enter } = await poolFor(2);
  const [outer, inner] = [enter(), enter()];
  await pool.grow(1);
  expect(enter).toThrow(/No sandbox is free/);
  pool.leave(inner, true);
  expect([enter() === inner, inner === outer]).toEqual([true, false]);
});

test('a machine that a call broke out of is replaced', async () => {
  const { pool, enter } = await poolFor(1);
  const first = enter();
  expect(() =>
    first.machine.run(100, () => {
      throw new RangeError('Maximum call stack size exceeded');
    }),
  ).toThrow(/too deeply/);
  pool.leave(first, false);
  expect(enter).toThrow(/No sandbox is free/);
  expect(await vi.waitFor(enter, 60_000)).not.toBe(first);
});

test('a pool makes do with the machines that a browser has addresses for', async () => {
  const { pool, enter } = await poolFor(1);
  vi.useFakeTimers({ toFake: ['performance'] });
  const start = vi.spyOn(Machine, 'start').mockRejectedValue(new RangeError('could not allocate memory'));
  await pool.grow(3);
  await pool.grow(3);
  expect([start.mock.calls.length, enter().depth]).toEqual([1, 1]);
  await expect(new Pool(game).grow(1)).rejects.toThrow(/could not allocate/);
  start.mockRestore();
  vi.useRealTimers();
});

test('a page starts 16 machines, and the rest once a pack has lost its seat', async () => {
  vi.stubGlobal('document', {});
  const { pool, enter } = await poolFor(17);
  const seats = Array.from({ length: 16 }, enter);
  pool.leave(seats[0], true);
  expect(enter()).toBe(seats[0]);
  expect(seats).not.toContain(await vi.waitFor(enter, 60_000));
});

test('where there is no page, each pack has a machine from the start', async () => {
  const { enter } = await poolFor(17);
  expect(new Set(Array.from({ length: 17 }, enter)).size).toBe(17);
});
