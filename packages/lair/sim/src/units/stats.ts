import type { UnitDefinition } from '../creatures/kinds.ts';
import { bounded } from '../formulas.ts';
import { held, lookUp, type Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { Trap, Unit } from '../world.ts';

/** What a unit is made from, with its placement's patch. */
export function definitionOf(sim: Sim, unit: Unit): UnitDefinition {
  const known = sim.crowd.definitions[unit.id];
  if (known) return known;
  const made = held(sim, unit.kind, unit.definition);
  const definition = unit.patch ? sim.patched(unit.kind, made, unit.patch) : made;
  // All units that are only imagined have the id 0.
  if (unit.id > 0) sim.crowd.definitions[unit.id] = definition;
  return definition;
}

/** A number after the run's boosts for some tags. */
export function boosted({ world }: Sim, tags: readonly string[], stat: string, value: number): number {
  let mul = 1;
  for (const boost of world.run.boosts)
    if (boost.stat === stat && tags.includes(boost.tag)) {
      value += boost.add;
      mul = bounded(mul * boost.mul);
    }
  return bounded(value * mul);
}

/** One of a unit's numbers after its modifiers, statuses and items and, on the Keeper's side, the run's boosts. */
export function modified(sim: Sim, unit: Unit, stat: string, value: number): number {
  if (unit.side === 'keeper' && sim.world.run.boosts.length > 0)
    value = boosted(sim, definitionOf(sim, unit).tags, stat, value);
  let mul = 1;
  for (const modifier of unit.modifiers)
    if (modifier.stat === stat) {
      value += modifier.add;
      mul = bounded(mul * modifier.mul);
    }
  for (const modifier of unit.granted)
    if (modifier.stat === stat) {
      value += modifier.add;
      mul = bounded(mul * modifier.mul);
    }
  return bounded(value * mul);
}

/** One of a trap's numbers after its modifiers and, if it is the Keeper's, the run's boosts. */
export function trapNumber(sim: Sim, trap: Trap, stat: 'power' | 'radius' | 'every'): number {
  const definition = lookUp(sim, 'traps', trap.definition);
  let value = stat === 'power' ? 1 : (definition?.[stat] ?? 0);
  if (trap.side === 'keeper') value = boosted(sim, definition?.tags ?? [], stat, value);
  let mul = 1;
  for (const modifier of trap.modifiers)
    if (modifier.stat === stat && (modifier.until === 0 || modifier.until > sim.world.time)) {
      value += modifier.add;
      mul = bounded(mul * modifier.mul);
    }
  return bounded(value * mul, 0);
}

const declaredStats = new WeakMap<object, Set<string>>();

/** Whether some unit has this name in its `stats`. Such a name wins over a built-in one that format 1 lacked. */
export function isDeclaredStat({ rules: { content } }: Sim, name: string): boolean {
  if (!declaredStats.has(content)) {
    const names = new Set<string>();
    for (const units of [content.keepers, content.monsters, content.heroes])
      for (const { stats } of Object.values<UnitDefinition>(units)) for (const stat in stats) names.add(stat);
    declaredStats.set(content, names);
  }
  return declaredStats.get(content)!.has(name);
}

/** One of a unit's numbers that format 1 could not change, after its modifiers, unless those are meant for a stat of that name. */
export const modifiedField = (
  sim: Sim,
  unit: Unit,
  name: 'size' | 'goldReward' | 'xpReward' | 'knockback' | 'breaking',
  value: number,
): number => (isDeclaredStat(sim, name) ? value : modified(sim, unit, name, value));

/** The value of a name in a unit's formulas, or nothing if the unit has no such number. */
export function statOf(sim: Sim, unit: Unit, name: string): number | undefined {
  if (name === 'hp' || name === 'maxHp' || name === 'speed' || name === 'range' || name === 'aggroRange')
    return unit[name];
  if (name === 'age') return (sim.world.time - unit.bornAt) / TICKS_PER_SECOND;
  const definition = definitionOf(sim, unit);
  if ('level' in definition) {
    if (name === 'level') return modified(sim, unit, name, definition.level + sim.world.run.levels);
    if (name === 'strength') return modified(sim, unit, name, definition.strength);
  }
  return Object.hasOwn(definition.stats, name)
    ? modified(sim, unit, name, definition.stats[name] ?? 0)
    : undefined;
}
