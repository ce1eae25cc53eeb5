import { createWorld, hashWorld, tick } from '@lair/sim';
import { expect, test } from 'vitest';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { pack } from '../../../../../tests/testing/zips.ts';
import { History } from './history.ts';

const game = await gameWith();
const start = () => createWorld(game, { campaign: 'base:siege', seed: 1, start: { wave: 0 } });

function play(history: History, world, ticks: number) {
  for (let left = ticks; left > 0; left--) {
    tick(world, game, []);
    history.follow(world, game);
  }
  return world;
}

test('playing on from a moment gives the same future, and forgets the old one', () => {
  const history = new History();
  const end = hashWorld(play(history, start(), 300));
  const past = history.visit(4, game);
  expect([past.tick, history.place, history.last]).toEqual([61, 4, 19]);
  play(history, past, 1);
  expect(history.last).toBe(4);
  expect(hashWorld(play(history, past, 238))).toBe(end);
});

test('a moment takes the edits that were made since', async () => {
  const history = new History();
  play(history, start(), 20);
  const edited = await gameWith(pack('mod', { 'keepers.json': { 'base:keeper': { speed: 333 } } }));
  expect(history.visit(0, edited).units[0].speed).toBe(333);
});

test('a restart keeps the run before it, and no earlier one', () => {
  const history = new History();
  for (const ticks of [100, 40, 20]) play(history, start(), ticks);
  const ticks = Array.from({ length: history.last + 1 }, (_, index) => history.visit(index, game).tick);
  expect([ticks, history.runStart]).toEqual([[1, 16, 31, 1, 16], 3]);
});

test('past its budget it thins the past out, and keeps both ends', () => {
  const history = new History(10 * JSON.stringify(play(new History(), start(), 600)).length);
  play(history, start(), 601);
  expect(history.last).toBeLessThan(20);
  expect([history.visit(0, game).tick, history.visit(history.last, game).tick]).toEqual([1, 601]);
});
