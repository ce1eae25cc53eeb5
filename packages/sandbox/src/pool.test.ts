import { expect, test } from 'vitest';
import { Bridge } from './bridge.ts';
import { Pool } from './pool.ts';
import { protocolOf } from './wire/protocol.ts';

test('a machine that a call broke out of is given to no one while there is another', async () => {
  const game = { families: [] };
  const pool = new Pool(game);
  const [blank] = [await pool.grow(), await pool.grow()];
  const tenant = { bridge: new Bridge(protocolOf(game), 'mod') };
  const seatOf = () => {
    const seat = pool.enter(tenant, blank);
    pool.leave(tenant);
    return seat;
  };
  const first = seatOf();
  expect(seatOf()).toBe(first);
  expect(() =>
    first.machine.run(100, () => {
      throw new RangeError('Maximum call stack size exceeded');
    }),
  ).toThrow(/too deeply/);
  expect(seatOf()).not.toBe(first);
});
