import { bounded } from '../formulas.ts';
import { length, type Point } from '../geometry.ts';
import type { Cause } from '../origin.ts';
import { raise } from '../raising.ts';
import type { Sim } from '../sim.ts';
import { flagsOfTile, tileAt, type Terrain } from '../terrain/terrain.ts';
import type { Unit } from '../world.ts';
import { UNPLANNED } from './state.ts';
import { modifiedField } from './stats.ts';
import { maskOf, slide } from './walking.ts';

/** A throw is followed in steps of a quarter of a tile, and for no more than so many. */
const MOST_STEPS = 128;

/** The first square with something in `mask` that a throw by a vector would carry a point into, or -1. */
export function squareStruck(terrain: Terrain, from: Point, by: Point, mask: number): number {
  const steps = Math.ceil(length(by.x, by.y) / (terrain.tileSize / 4));
  for (let step = 1; step <= Math.min(steps, MOST_STEPS); step++) {
    const square = tileAt(terrain, from.x + (by.x * step) / steps, from.y + (by.y * step) / steps);
    if (flagsOfTile(terrain, square) & mask) return square;
  }
  return -1;
}

/** Shoves a unit as far as its `knockback` and the walls allow. */
export function throwUnit(sim: Sim, unit: Unit, { x, y }: Point, cause: Cause): void {
  const { terrain } = sim;
  const share = Math.max(0, modifiedField(sim, unit, 'knockback', 1));
  const by = { x: bounded(x * share), y: bounded(y * share) };
  const square = squareStruck(terrain, unit, by, maskOf(unit));
  if (length(by.x, by.y) > 0) slide(terrain, unit, by.x, by.y);
  unit.via = UNPLANNED;
  if (square < 0) return;
  const facts = { amount: length(by.x, by.y), subject: `tiles/${terrain.tiles[square]}` };
  raise(sim, { on: 'slam', other: unit.id, slam: { square, cause }, ...facts });
}
