import { distance, nearest, type Point } from '../geometry.ts';
import { isClearLine } from '../terrain/paths.ts';
import { hasWay } from '../terrain/regions.ts';
import { WALL } from '../terrain/terrain.ts';
import type { Intent } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';
import type { Unit } from '../world.ts';
import { maskOf } from './walking.ts';

/** Whether no wall keeps a unit from attacking a point. Unless the campaign says so, walls do not. */
export const hasSight = ({ campaign, terrain }: Sim, unit: Point, point: Point): boolean =>
  !campaign.combat.needsSight || isClearLine(terrain, unit, point, WALL);

/** Whether anything can come of going for a point in some way. One who goes in a straight line does not ask. */
export function canReach(sim: Sim, unit: Unit, point: Point, by: Intent['by']): boolean {
  if (by === 'line') return true;
  if (by === 'none') return hasSight(sim, unit, point);
  return (
    hasWay(sim.terrain, unit, point, maskOf(unit)) ||
    (distance(unit, point) <= unit.range && hasSight(sim, unit, point))
  );
}

/** The nearest enemy that a unit can attack from where it stands. */
export function enemyInRange(sim: Sim, unit: Unit): Unit | undefined {
  const first = sim.crowd.nearestEnemy(unit.side, unit, unit.range);
  if (!first || hasSight(sim, unit, first)) return first;
  const inSight = sim.crowd
    .enemies(unit.side, unit, unit.range)
    .filter((other) => hasSight(sim, unit, other));
  return nearest(unit, inSight);
}
