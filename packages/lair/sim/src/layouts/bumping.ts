// What the Keeper can walk into, and be heard by: a solid square, or a unit that is no enemy.
import { distance, type Point } from '../geometry.ts';
import { BITS, raise } from '../raising.ts';
import { lookUp, type Sim } from '../sim.ts';
import { centerOf, flagsOfTile, tileAt } from '../terrain/terrain.ts';
import { tileListener } from '../triggers/listeners.ts';
import { notify, triggersOn } from '../triggers/running.ts';
import { isEnemy } from '../units/sides.ts';
import { maskOf } from '../units/walking.ts';

/** Something with a `bump` trigger. */
interface Bumpable {
  /** Tells it from any other. */
  key: string;
  tell(): void;
}

function isBeside({ terrain, world }: Sim, square: number): boolean {
  const [keeper] = world.units;
  const [here, there] = [centerOf(terrain, tileAt(terrain, keeper.x, keeper.y)), centerOf(terrain, square)];
  return Math.max(Math.abs(here.x - there.x), Math.abs(here.y - there.y)) < 1.5 * terrain.tileSize;
}

/** What is at a point beside the Keeper, and hears `bump`. */
export function bumpableAt(sim: Sim, point: Point): Bumpable | undefined {
  const { terrain, world } = sim;
  const [keeper] = world.units;
  const square = tileAt(terrain, point.x, point.y);
  const tile = terrain.tiles[square];
  if (tile === undefined || !isBeside(sim, square)) return undefined;
  const { triggers = [] } = lookUp(sim, 'tiles', tile) ?? {};
  if (flagsOfTile(terrain, square) & maskOf(keeper) && triggersOn(triggers, 'bump').length > 0)
    return {
      key: `square ${square}`,
      tell: () => notify(sim, tileListener(sim, tile, square), { on: 'bump' }, keeper),
    };
  const unit = sim.crowd
    .near(point, terrain.tileSize)
    .find(
      (other) =>
        other.hears & BITS.bump &&
        other !== keeper &&
        !isEnemy(other) &&
        distance(other, point) <= Math.max(other.size, terrain.tileSize) / 2,
    );
  return (
    unit && {
      key: `unit ${unit.id}`,
      tell: () => raise(sim, { on: 'bump', unit: unit.id, other: keeper.id }),
    }
  );
}

/** Tells what is at a point that the Keeper walks into it. Returns whether anything hears that. */
export function bump(sim: Sim, point: Point): boolean {
  const found = bumpableAt(sim, point);
  found?.tell();
  return found !== undefined;
}
