import { simple } from '../behaviors/simple.ts';
import { crystalOrders } from '../crystal/crystal.ts';
import { applyChanges, originOf } from '../effects/changes.ts';
import { bounded } from '../formulas.ts';
import { distance } from '../geometry.ts';
import { flagsAt } from '../layouts/terrain.ts';
import { behaviors } from '../plugins/families.ts';
import { hold } from '../plugins/helpers.ts';
import type { Asker } from '../plugins/queries.ts';
import type { Decision, Intent } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';
import { entranceOf } from '../layouts/entrances.ts';
import type { Unit } from '../world.ts';
import { intent } from '../units/intent.ts';
import type { UnitDefinition } from './kinds.ts';
import { canReach } from '../units/reach.ts';
import { definitionOf, rollFor } from '../units/stats.ts';
import { UNPLANNED } from '../units/state.ts';
import { maskOf } from '../units/walking.ts';

/** A unit decides once in this many ticks, staggered by its id, and keeps its intent in between. */
const THINK_TICKS = 6;

const FALLBACK = { use: simple.name };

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
  key: string,
  { intent: wanted, changes, memory, state }: Decision,
): void {
  intend(unit, wanted);
  if (memory !== undefined) unit.memory[key] = structuredClone(memory);
  if (state !== undefined) unit.state = state;
  if (changes) applyChanges(sim, changes, originOf(sim, unit));
}

type Entry = UnitDefinition['behavior'][number];

/** Where an entry keeps its memory: under its behavior's name and, if an earlier entry has that too, its id or place. */
function memoryKey(entries: readonly Entry[], index: number): string {
  const { use, id = index } = entries[index] as Entry;
  for (let earlier = 0; earlier < index; earlier++) if (entries[earlier]?.use === use) return `${use}/${id}`;
  return use;
}

/** Whether a decision would leave a unit standing for ever, before something that it cannot get at. */
function isFutile(sim: Sim, unit: Unit, { intent: wanted, changes }: Decision): boolean {
  if (changes) return false;
  if (wanted.do === 'attack') {
    const target = sim.crowd.live(wanted.target);
    return target !== undefined && !canReach(sim, unit, target, wanted.by);
  }
  // A point in a wall is no place to go, but a direction, which a script may well mean.
  const isPlace = wanted.do === 'move' && !(flagsAt(sim.terrain, wanted.x, wanted.y) & maskOf(unit));
  return isPlace && !canReach(sim, unit, wanted, wanted.by);
}

/** What an entry wants. If that is futile, it is asked once more, and shown only the units that it can get at. */
function decide(asker: Asker, entry: Entry, key: string): Decision | undefined {
  const { sim, self: unit } = asker;
  const first = sim.registry.call(behaviors, entry, unit, asker, unit.memory[key]);
  if (!first || !isFutile(sim, unit, first)) return first;
  const shows = (other: Unit) => canReach(sim, unit, other, first.intent.by);
  const second = sim.registry.call(behaviors, entry, unit, { ...asker, shows }, unit.memory[key]);
  return second && !isFutile(sim, unit, second) ? second : undefined;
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

  const asker = { sim, self: unit };
  const { behavior } = definitionOf(sim, unit);
  for (let index = 0; index < behavior.length; index++) {
    const entry = behavior[index] as Entry;
    if (entry.when !== undefined && !rollFor(sim, unit, entry.when)) continue;
    const key = memoryKey(behavior, index);
    const decision = decide(asker, entry, key);
    if (!decision) continue;
    unit.acting = index;
    return follow(sim, unit, key, decision);
  }
  unit.acting = 'fallback';
  follow(sim, unit, simple.name, behaviors.call(simple, FALLBACK, unit, asker) ?? hold);
}
