import { expect, test, vi } from 'vitest';
import { Bridge } from './bridge.ts';
import { Machine } from './machine.ts';
import { Pool } from './pool.ts';
import { protocolOf } from './wire/protocol.ts';

const game = { families: [] };

async function poolFor(packs) {
  const pool = new Pool(game);
  let blank;
  for (let pack = 0; pack < packs; pack++) blank = await pool.grow(packs);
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
  const start = vi.spyOn(Machine, 'start').mockRejectedValue(new RangeError('could not allocate memory'));
  await pool.grow(3);
  await pool.grow(3);
  expect([start.mock.calls.length, enter().depth]).toEqual([1, 1]);
  await expect(new Pool(game).grow(1)).rejects.toThrow(/could not allocate/);
  start.mockRestore();
});
