import type { Formula, FormulaScope } from '@lairsmith/packs';
import { bounded, evaluate } from '../formulas.ts';
import { diceFor, type Dice } from '../random.ts';
import { held, type Sim } from '../sim.ts';
import { ticksOf, TICKS_PER_SECOND } from '../time.ts';
import type { Unit } from '../world.ts';
import type { UnitDefinition } from '../creatures/kinds.ts';

/** What a unit is made from. */
export const definitionOf = (sim: Pick<Sim, 'world' | 'rules'>, unit: Unit): UnitDefinition =>
  held(sim, unit.kind, unit.definition);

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

/** One of a unit's numbers after its modifiers and, on the Keeper's side, the run's boosts. */
export function modified(sim: Sim, unit: Unit, stat: string, value: number): number {
  if (unit.side === 'keeper' && sim.world.run.boosts.some((boost) => boost.stat === stat))
    value = boosted(sim, definitionOf(sim, unit).tags, stat, value);
  let mul = 1;
  for (const modifier of unit.modifiers)
    if (modifier.stat === stat) {
      value += modifier.add;
      mul = bounded(mul * modifier.mul);
    }
  return bounded(value * mul);
}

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

/** The names of a unit's own formulas. */
export const scopeOf =
  (sim: Sim, unit: Unit, target?: Unit, others?: FormulaScope): FormulaScope =>
  (name) => {
    if (name === 'depth') return sim.world.run.depth;
    if (name.startsWith('target.')) return (target && statOf(sim, target, name.slice('target.'.length))) ?? 0;
    return statOf(sim, unit, name) ?? others?.(name) ?? 0;
  };

/** Evaluates one of a unit's formulas. */
export const rollFor = (
  sim: Sim,
  unit: Unit,
  formula: Formula,
  target?: Unit,
  dice: Dice = sim.world,
): number =>
  typeof formula === 'number' ? bounded(formula) : evaluate(formula, scopeOf(sim, unit, target), dice);

/** Works out a unit's numbers anew. It keeps its share of health, and its dice fall as they did at spawn. */
export function refreshUnit(sim: Sim, unit: Unit): void {
  const definition = definitionOf(sim, unit);
  const number = (stat: string, value: number) => Math.max(0, modified(sim, unit, stat, value));
  const dice = diceFor(sim.world.run.room.seed, unit.id);
  const maxHp = Math.max(1, number('hp', rollFor(sim, unit, definition.hp, undefined, dice)));
  if (maxHp !== unit.maxHp) unit.hp = unit.hp === unit.maxHp ? maxHp : (unit.hp / unit.maxHp) * maxHp;
  unit.maxHp = maxHp;
  unit.speed = number('speed', definition.speed);
  unit.range = number('range', definition.range);
  unit.aggroRange = number('aggroRange', definition.aggroRange);
  unit.attackTicks = Math.max(1, ticksOf(number('attackInterval', definition.attackInterval)));
  unit.readyAt = Math.min(unit.readyAt, sim.world.time + unit.attackTicks);
  unit.size = definition.size;
  unit.flying = definition.flying;
  unit.hasTimer = definition.abilities.some(({ on }) => on === 'timer');
}
