import { distance, nearest, type Point } from '../geometry.ts';
import type { Sim } from '../sim.ts';
import { flowField } from '../terrain/flooding.ts';
import { SOLID, tileAt } from '../terrain/terrain.ts';
import type { Unit } from '../world.ts';

/** The ways to choose among units. */
export const PICKS = ['nearest', 'weakest', 'strongest', 'first'] as const;

/** How many units something takes, and which. */
export interface Limit {
  limit?: number;
  pick?: (typeof PICKS)[number];
}

/** How far a unit has still to walk to a crystal, or with none to the Keeper. The straight distance settles ties. */
function wayLeft({ layout, terrain, world }: Sim, unit: Unit): number {
  const goal = nearest(unit, layout.crystalPositions) ?? world.units[0];
  const costs = flowField(terrain, tileAt(terrain, goal.x, goal.y), SOLID);
  const straight = distance(unit, goal);
  return (costs[tileAt(terrain, unit.x, unit.y)] ?? 0) + straight / (1 + straight);
}

function rankOf(sim: Sim, unit: Unit, at: Point, pick: Limit['pick']): number {
  if (pick === 'weakest') return unit.hp;
  if (pick === 'strongest') return -unit.hp;
  return pick === 'first' ? wayLeft(sim, unit) : distance(at, unit);
}

/** No more of some units than a limit, the best first and the oldest among equals. */
export function limited(sim: Sim, units: Unit[], at: Point, { limit, pick }: Limit): Unit[] {
  if (limit === undefined || units.length <= limit) return units;
  return units
    .map((unit) => ({ unit, rank: rankOf(sim, unit, at, pick) }))
    .sort((a, b) => a.rank - b.rank || a.unit.id - b.unit.id)
    .slice(0, limit)
    .map(({ unit }) => unit);
}
