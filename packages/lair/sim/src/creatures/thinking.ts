import type { PluginDeclaration } from '@lairsmith/packs';
import { march } from '../behaviors/march.ts';
import { patrol } from '../behaviors/patrol.ts';
import { seekCrystal } from '../behaviors/seek-crystal.ts';
import { simple } from '../behaviors/simple.ts';
import { applyChanges } from '../effects/changes.ts';
import { bounded } from '../formulas.ts';
import { distance } from '../geometry.ts';
import { flagsAt } from '../terrain/terrain.ts';
import { behaviors } from '../plugins/families.ts';
import { hold } from '../plugins/helpers.ts';
import type { Asker } from '../plugins/asker.ts';
import type { Decision, Intent } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';
import { entranceOf } from '../terrain/entrances.ts';
import type { Unit } from '../world.ts';
import { unitOrigin } from '../units/origins.ts';
import { refreshUnit } from '../units/refresh.ts';
import { rollFor } from '../units/scope.ts';
import type { Acting } from './state.ts';
import type { UnitDefinition } from './kinds.ts';
import { canReach } from '../units/reach.ts';
import { definitionOf } from '../units/stats.ts';
import { DISABLED, UNPLANNED } from '../units/state.ts';
import { maskOf } from '../units/walking.ts';

/** A unit decides once in this many ticks, staggered by its id, and keeps its intent in between. */
export const THINK_TICKS = 6;

const FALLBACK = { use: simple.name };

type Entry = UnitDefinition['behavior'][number];

/** What a unit does before its own list, if it has cause to and the list does not give that another place. */
const ORDERS: { entry: Entry; acting: Acting }[] = [
  { entry: { use: march.name, enemies: 'stop' }, acting: 'waypoints' },
  { entry: { use: seekCrystal.name, always: false }, acting: 'crystal' },
  { entry: { use: patrol.name, fights: true, loops: true }, acting: 'patrol' },
];

/** Counts off the waypoints of its entrance that a unit has reached. */
function passWaypoints(sim: Sim, unit: Unit): void {
  const waypoints = entranceOf(sim.layout, unit.entrance)?.waypoints ?? [];
  const near = Math.max(unit.size, sim.terrain.tileSize / 2);
  while (unit.waypoint < waypoints.length && distance(unit, waypoints[unit.waypoint]!) <= near)
    unit.waypoint++;
  if (unit.waypoint >= waypoints.length) unit.entrance = '';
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
  if (changes) applyChanges(sim, changes, unitOrigin(sim, unit, 'behavior'));
}

/** One step of a unit's decision. */
export interface Step {
  entry: Entry;
  /** Where it keeps its memory: under its behavior's name and, if an earlier entry has that too, its id or place. */
  key: string;
  acting: Acting;
  when: Entry['when'];
  /** Whether the unit marches no more, once this step has passed. */
  endsMarch: boolean;
  plugin: PluginDeclaration | undefined;
}

/** The orders that a behavior list does not name, and then its own entries. */
function makeSteps({ rules }: Sim, entries: readonly Entry[]): Step[] {
  const placeOf = (name: string) => entries.findIndex(({ use }) => use === name);
  const step = (entry: Entry, key: string, acting: Acting): Step => ({
    entry,
    key,
    acting,
    when: entry.when,
    endsMarch: entry.use === march.name && entry.enemies === 'stop',
    plugin: rules.plugins.findLast(({ family, name }) => family === behaviors.name && name === entry.use),
  });
  const orders = ORDERS.filter(({ entry }) => placeOf(entry.use) < 0);
  return [
    ...orders.map(({ entry, acting }) => step(entry, entry.use, acting)),
    ...entries.map((entry, index) =>
      step(entry, placeOf(entry.use) < index ? `${entry.use}/${entry.id ?? index}` : entry.use, index),
    ),
  ];
}

function stepsOf(sim: Sim, unit: Unit): Step[] {
  const definition = definitionOf(sim, unit);
  let steps = sim.behaviorSteps.get(definition);
  if (!steps) sim.behaviorSteps.set(definition, (steps = makeSteps(sim, definition.behavior)));
  return steps;
}

/** Whether a unit has cause to take a step. */
function applies(sim: Sim, unit: Unit, { acting, when }: Step): boolean {
  if (typeof acting === 'number') return when === undefined || rollFor(sim, unit, when) !== 0;
  if (acting === 'waypoints') return unit.entrance !== '';
  return acting === 'crystal' ? unit.seeksCrystal : unit.patrol.length > 0;
}

const decide = ({ plugin, entry, key }: Step, asker: Asker) =>
  plugin && behaviors.call(plugin, entry, asker.self, asker, asker.self.memory[key]);

/** Whether a decision would leave a unit standing for ever, before something that it cannot get at or do. */
function isFutile(sim: Sim, unit: Unit, { intent: wanted, changes }: Decision): boolean {
  // To heal or to steal takes a free hand, as an attack does.
  if (changes) return (unit.disabled & DISABLED.attack) !== 0;
  if (wanted.by === 'line') return false;
  if (wanted.do === 'attack') {
    const target = sim.crowd.live(wanted.target);
    return target !== undefined && !canReach(sim, unit, target, wanted.by);
  }
  // A point in a wall is no place to go, but a direction, which a script may well mean.
  const isPlace = wanted.do === 'move' && !(flagsAt(sim.terrain, wanted.x, wanted.y) & maskOf(unit));
  return isPlace && !canReach(sim, unit, wanted, wanted.by);
}

/** What an entry wants when it is shown only the units that it can get at. */
function reconsider(asker: Asker, step: Step, by: Intent['by']): Decision | undefined {
  const { sim, self: unit } = asker;
  const shows = (other: Unit) => canReach(sim, unit, other, by);
  const decision = decide(step, { ...asker, shows });
  return decision && !isFutile(sim, unit, decision) ? decision : undefined;
}

/** Has a unit decide what to do: the first of its orders and behaviors that wants to act, acts. */
export function think(sim: Sim, unit: Unit): void {
  const { time } = sim.world;
  unit.thinkAt = time + THINK_TICKS - ((time + unit.id) % THINK_TICKS);
  unit.via = UNPLANNED;
  if (unit.hasFormulas) refreshUnit(sim, unit);
  if (unit.entrance) passWaypoints(sim, unit);

  const asker = { sim, self: unit };
  for (const step of stepsOf(sim, unit)) {
    if (!applies(sim, unit, step)) continue;
    const first = decide(step, asker);
    const decision = first && isFutile(sim, unit, first) ? reconsider(asker, step, first.intent.by) : first;
    if (decision) {
      unit.acting = step.acting;
      return follow(sim, unit, step.key, decision);
    }
    if (step.endsMarch) unit.entrance = '';
  }
  unit.acting = 'fallback';
  follow(sim, unit, simple.name, behaviors.call(simple, FALLBACK, unit, asker) ?? hold);
}
