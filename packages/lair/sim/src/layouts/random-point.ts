import { charge } from '../budget.ts';
import { distance, type Point } from '../geometry.ts';
import { oneOf } from '../random.ts';
import type { Sim } from '../sim.ts';
import { flowField } from '../terrain/flooding.ts';
import { UNREACHABLE } from '../terrain/steps.ts';
import { centerOf, flagsOfTile, freePoint, SOLID, tileAt } from '../terrain/terrain.ts';

/** The middle of a random free square that can be walked to from a point, if possible at least so far away. */
export function randomFreePoint(sim: Sim, from: Point, atLeast: number): Point {
  const { terrain, world } = sim;
  charge(sim, terrain.flags.length / 16);
  const start = freePoint(terrain, from);
  const costs = flowField(terrain, tileAt(terrain, start.x, start.y), SOLID);
  const free = [...costs.keys()].filter(
    (tile) => costs[tile] !== UNREACHABLE && !(flagsOfTile(terrain, tile) & SOLID),
  );
  const far = free.filter((tile) => distance(from, centerOf(terrain, tile)) >= atLeast);
  const tile = oneOf(world, far.length > 0 ? far : free);
  return tile === undefined ? start : centerOf(terrain, tile);
}
