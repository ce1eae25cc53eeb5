import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceFor, fraction } from '../random.ts';
import { rulesOf } from '../testing/content.ts';
import { costsTo } from './costs.ts';
import { flood } from './flooding.ts';
import { buildTerrain, GAP, SOLID, WALL } from './terrain.ts';

const { tiles } = rulesOf().content;
const legend = { '#': 'base:wall', '.': 'base:floor', '=': 'base:barricade', '~': 'base:water' };
const SIDE = 56;

/** Rooms of some size, whose walls have gaps, barricades and water in them by chance. */
function rooms(seed: number, size: number, gaps: number) {
  const dice = diceFor(seed, 'rooms');
  const wall = (roll = fraction(dice)) =>
    roll < gaps ? '.' : roll < gaps + 0.03 ? '=' : roll < gaps + 0.06 ? '~' : '#';
  const row = (y: number) =>
    Array.from({ length: SIDE }, (_, x) => (x % size && y % size ? '.' : wall())).join('');
  return buildTerrain({ legend, tileSize: 25, rows: Array.from({ length: SIDE }, (_, y) => row(y)) }, tiles);
}

test('the costs by way of gates are those of a flood of the whole layout', () => {
  let byGates = 0;
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 9 }),
      fc.constantFrom(0.05, 0.15, 0.3, 0.6),
      fc.constantFrom(WALL, WALL | GAP, SOLID),
      fc.array(fc.nat(SIDE * SIDE - 1), { minLength: 3, maxLength: 3 }),
      (seed, size, gaps, mask, goals) => {
        const terrain = rooms(seed, size, gaps);
        for (const goal of goals) {
          const costFrom = costsTo(terrain, goal, mask);
          const wrong = flood(terrain, goal, mask).findIndex((cost, tile) => cost !== costFrom(tile));
          expect(wrong).toBe(-1);
        }
        if (terrain.networks[mask]) byGates++;
      },
    ),
  );
  expect(byGates).toBeGreaterThan(50);
});
