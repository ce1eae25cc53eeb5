import { simple } from '../behaviors/simple.ts';
import { crystalOrders } from '../crystal/crystal.ts';
import { applyChanges, originOf } from '../effects/changes.ts';
import { bounded } from '../formulas.ts';
import { distance } from '../geometry.ts';
import { hold, intent } from '../plugins/decisions.ts';
import type { Decision, Intent } from '../plugins/interface.ts';
import { viewOf } from '../plugins/view.ts';
import type { Sim } from '../sim.ts';
import { entranceOf } from '../waves/entrances.ts';
import type { Unit } from '../world.ts';
import { definitionOf, rollFor } from './stats.ts';
import { UNPLANNED } from './walking.ts';

/** A unit decides once in this many ticks, staggered by its id, and keeps its intent in between. */
const THINK_TICKS = 6;

/** The walk to the next waypoint. An enemy nearby ends the march for all but those who seek the crystal. */
function marchOrders(sim: Sim, unit: Unit): Intent | undefined {
  const waypoints = entranceOf(sim.layout, unit.entrance)?.waypoints ?? [];
  let next = waypoints[unit.waypoint];
  while (next && distance(unit, next) <= Math.max(unit.size, sim.terrain.tileSize / 2))
    next = waypoints[++unit.waypoint];
  if (next && (unit.seeksCrystal || !sim.crowd.nearestEnemy(unit.side, unit, unit.aggroRange)))
    return intent('move', next.x, next.y);
  unit.entrance = '';
  return undefined;
}

/** Rewrites the intent in place: a new object each time would live just long enough to burden the collector. */
function intend({ intent: held }: Unit, wanted: Intent): void {
  held.do = wanted.do;
  held.x = bounded(wanted.x);
  held.y = bounded(wanted.y);
  held.target = wanted.target;
  held.by = wanted.by;
}

function follow(
  sim: Sim,
  unit: Unit,
  name: string,
  { intent: wanted, changes, memory, state }: Decision,
): void {
  intend(unit, wanted);
  if (memory !== undefined) unit.memory[name] = structuredClone(memory);
  if (state !== undefined) unit.state = state;
  if (changes) applyChanges(sim, changes, originOf(sim, unit));
}

/** Has a unit decide what to do: its orders if it has any, else the first behavior that wants to act. */
export function think(sim: Sim, unit: Unit): void {
  const { time } = sim.world;
  unit.thinkAt = time + THINK_TICKS - ((time + unit.id) % THINK_TICKS);
  unit.via = UNPLANNED;

  const march = unit.entrance ? marchOrders(sim, unit) : undefined;
  const orders = march ?? crystalOrders(sim, unit);
  if (orders) {
    intend(unit, orders);
    unit.acting = march ? 'waypoints' : 'crystal';
    return;
  }

  const view = viewOf(sim, unit);
  const { behavior } = definitionOf(sim, unit);
  for (let index = 0; index < behavior.length; index++) {
    const entry = behavior[index] as (typeof behavior)[number];
    if (entry.when !== undefined && !rollFor(sim, unit, entry.when)) continue;
    const decision = sim.registry.behavior.get(entry.use)?.act(unit, view, entry, unit.memory[entry.use]);
    if (!decision) continue;
    unit.acting = index;
    return follow(sim, unit, entry.use, decision);
  }
  unit.acting = 'fallback';
  follow(sim, unit, simple.name, simple.act(unit, view, {}, undefined) ?? hold);
}
