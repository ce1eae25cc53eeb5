import type { Point } from '../geometry.ts';
import { lookUp, type Sim } from '../sim.ts';
import { centerOf, flagsOfTile, tileAt } from '../terrain/terrain.ts';
import { tileListener } from '../triggers/listeners.ts';
import { notify, triggersOn } from '../triggers/running.ts';
import { maskOf } from '../units/walking.ts';

/** The square at a point, if it lies beside the Keeper, stops it, and has a `bump` trigger. Else -1. */
export function bumpableAt(sim: Sim, { x, y }: Point): number {
  const { terrain, world } = sim;
  const [keeper] = world.units;
  const square = tileAt(terrain, x, y);
  const { triggers = [] } = lookUp(sim, 'tiles', terrain.tiles[square] ?? '') ?? {};
  if (triggersOn(triggers, 'bump').length === 0 || !(flagsOfTile(terrain, square) & maskOf(keeper)))
    return -1;
  const [here, there] = [centerOf(terrain, tileAt(terrain, keeper.x, keeper.y)), centerOf(terrain, square)];
  return Math.max(Math.abs(here.x - there.x), Math.abs(here.y - there.y)) < 1.5 * terrain.tileSize
    ? square
    : -1;
}

/** Tells the square at a point that the Keeper walks into it. Returns whether it has a trigger for that. */
export function bump(sim: Sim, point: Point): boolean {
  const square = bumpableAt(sim, point);
  if (square >= 0)
    notify(sim, tileListener(sim, sim.terrain.tiles[square]!, square), { on: 'bump' }, sim.world.units[0]);
  return square >= 0;
}
