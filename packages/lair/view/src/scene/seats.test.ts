import { expect, test } from 'vitest';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { cellar } from '../../../../../tests/testing/zips.ts';
import { Run } from '../run.ts';
import { seatsOf } from './seats.ts';

const { stage } = new Run(await gameWith(cellar), { campaign: 'delve:delve', seed: 1 });
const [keeper, statue] = stage.world.units;
const seated = (...places) => {
  const units = places.map(([x, y], index) => ({ ...statue, id: 100 + index, x, y }));
  const seats = seatsOf(stage, [keeper, ...units]);
  return units.map(({ id }) => [seats.get(id).x, seats.get(id).y]);
};

test('a monster between tiles is drawn in the middle of its own', () => {
  expect(seated([74, 51])).toEqual([[62.5, 62.5]]);
});

test('of two on a tile the one nearer its edge moves over, to a tile that no other stands on', () => {
  expect(seated([73, 66], [62, 62], [88, 62])).toEqual([
    [62.5, 87.5],
    [62.5, 62.5],
    [87.5, 62.5],
  ]);
});

test("one on the Keeper's tile moves over too, but not into a wall", () => {
  expect(seated([26, 39])).toEqual([[37.5, 62.5]]);
});
