// Where an effect happens, and whom it reaches: the keys that all effects share.
import { isYielding } from '@lairsmith/packs';
import { charge } from '../budget.ts';
import { distance, type Point } from '../geometry.ts';
import { randomFreePoint } from '../layouts/random-point.ts';
import { sideOf, type Origin } from '../origin.ts';
import { effects as family } from '../plugins/families.ts';
import type { Sim } from '../sim.ts';
import { centerOf, tilesIn } from '../terrain/terrain.ts';
import { limited } from '../units/choosing.ts';
import { rollFor } from '../units/scope.ts';
import type { Trap, Unit } from '../world.ts';
import type { EffectUse } from './fields.ts';

/** `anywhere` keeps so many tiles from the Keeper, where the room allows. */
const CLEAR_TILES = 3;

const YIELDING = Object.keys(family.shared).filter((key) => isYielding(family.shared[key]!));
const sharedByUse = new WeakMap<EffectUse, { plugins: unknown; shared: EffectUse }>();

/** The keys that all effects share, less any that a pack's plugin has a parameter of its own for. */
export function sharedOf({ rules: { plugins } }: Sim, use: EffectUse): EffectUse {
  if (!use.use.includes(':')) return use;
  if (sharedByUse.get(use)?.plugins !== plugins) {
    const { params = {} } =
      plugins.find((each) => each.family === family.name && each.name === use.use) ?? {};
    const unset = YIELDING.filter((key) => key in params).map((key) => [key, undefined]);
    sharedByUse.set(use, { plugins, shared: { ...use, ...Object.fromEntries(unset) } });
  }
  return sharedByUse.get(use)!.shared;
}

/** Whose list of effects runs, where, and with which other unit. */
export interface Occasion {
  origin: Origin;
  at: Point;
  other: Unit | undefined;
}

/** Where one effect happens. */
export function placeOf(sim: Sim, { around }: EffectUse, { origin, at, other }: Occasion): Point {
  if (!around) return at;
  if (around === 'anywhere')
    return randomFreePoint(sim, sim.world.units[0], CLEAR_TILES * sim.terrain.tileSize);
  const { x, y } = around === 'self' ? origin.from : (other ?? at);
  return { x, y };
}

/** Whom `target` means in an effect's formulas: the unit reached, but for `self`, which has names of its own. */
export const targetOf = ({ to }: EffectUse, reached: Unit, { origin, other }: Occasion): Unit =>
  other && reached === origin.source && (to === 'self' || to === 'keeper') ? other : reached;

/** The units that an effect reaches. */
export function unitsReached(sim: Sim, use: EffectUse, center: Point, occasion: Occasion): Unit[] {
  const { origin, other } = occasion;
  const { to = 'other', radius = Infinity, when } = use;
  const { source, spares } = origin;
  let units =
    to === 'enemies' || to === 'allies'
      ? sim.crowd[to](sideOf(origin, source), center, radius)
      : [to === 'keeper' ? sim.world.units[0] : to === 'self' ? source : (other ?? source)];
  charge(sim, 1 + units.length);
  if (spares) units = units.filter((unit) => !spares(unit));
  if (when !== undefined)
    units = units.filter((unit) => rollFor(sim, source, when, targetOf(use, unit, occasion)));
  return limited(sim, units, center, use);
}

/** The traps that an effect reaches, the nearest first. A trap does not reach itself. */
export function trapsReached(sim: Sim, use: EffectUse, center: Point, { origin, other }: Occasion): Trap[] {
  const { radius = Infinity, when = 1, limit } = use;
  const near = sim.world.traps.filter(
    (trap) => trap.id !== origin.cause.trap && distance(trap, center) <= radius,
  );
  charge(sim, 1 + near.length + sim.world.traps.length / 16);
  const suited = near.filter((trap) => {
    sim.origin = { ...origin, trap };
    return rollFor(sim, origin.source, when, other);
  });
  sim.origin = origin;
  return suited.sort((a, b) => distance(a, center) - distance(b, center)).slice(0, limit);
}

/** The squares that an effect reaches, the nearest first. */
export function squaresReached(
  sim: Sim,
  use: EffectUse,
  center: Point,
  { origin, other }: Occasion,
): number[] {
  const { radius = Infinity, when = 1, limit } = use;
  const { terrain } = sim;
  const reach = Math.min(radius, (terrain.width + terrain.height) * terrain.tileSize) + 1;
  const box = { x: center.x - reach, y: center.y - reach, width: 2 * reach, height: 2 * reach };
  const away = (square: number) => distance(centerOf(terrain, square), center);
  const near = tilesIn(terrain, box);
  charge(sim, 1 + near.length);
  const suited = near.filter((square) => {
    sim.origin = { ...origin, square };
    return away(square) <= radius && rollFor(sim, origin.source, when, other);
  });
  sim.origin = origin;
  return suited.sort((a, b) => away(a) - away(b)).slice(0, limit);
}
