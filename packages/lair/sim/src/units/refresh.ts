import type { Formula, FormulaScope } from '@lairsmith/packs';
import type { UnitDefinition } from '../creatures/kinds.ts';
import { evaluate, keyOfName } from '../formulas.ts';
import { clamp } from '../geometry.ts';
import { BITS, ONCE_A_TICK } from '../raising.ts';
import { diceFor } from '../random.ts';
import { held, lookUp, type Sim } from '../sim.ts';
import { ticksOf } from '../time.ts';
import type { Trigger } from '../effects/trigger-fields.ts';
import type { Unit } from '../world.ts';
import { applyGrants, hasGrantedFormulas } from './grants.ts';
import { scopeOf, steadyValue } from './scope.ts';
import { DISABLED, LARGEST_SIZE } from './state.ts';
import { definitionOf, modified, modifiedField, statOf } from './stats.ts';

function bitsHeardBy(triggers: readonly Trigger[]): number {
  let bits = 0;
  for (const { on } of triggers) bits |= BITS[on];
  return bits;
}

/** A unit's full health before modifiers. Its dice fall as they did at spawn, and the run's names are as they were. */
function ownHealth(sim: Sim, unit: Unit, formula: Formula): number {
  if (typeof formula === 'number') return formula;
  const now = scopeOf(sim, unit);
  const scope: FormulaScope = (name, word) =>
    name === 'depth' || (word === undefined && statOf(sim, unit, name) !== undefined)
      ? now(name)
      : (unit.namesAtSpawn[keyOfName(name, word)] ??= now(name, word));
  return evaluate(formula, scope, diceFor(sim.world.run.room.seed, unit.id));
}

function numberOf(sim: Sim, unit: Unit, stat: string, formula: Formula): number {
  unit.hasFormulas ||= typeof formula === 'string';
  return Math.max(0, modified(sim, unit, stat, steadyValue(sim, formula, unit)));
}

/** Sets the numbers that formulas can read. */
function setReadableNumbers(sim: Sim, unit: Unit, definition: UnitDefinition): void {
  const maxHp = Math.max(1, modified(sim, unit, 'hp', ownHealth(sim, unit, definition.hp)));
  if (maxHp !== unit.maxHp) unit.hp = unit.hp === unit.maxHp ? maxHp : (unit.hp / unit.maxHp) * maxHp;
  unit.maxHp = maxHp;
  const pace =
    unit.disabled & DISABLED.move ? 0 : unit.tile ? (lookUp(sim, 'tiles', unit.tile)?.speed ?? 1) : 1;
  unit.speed = pace * numberOf(sim, unit, 'speed', definition.speed);
  unit.range = numberOf(sim, unit, 'range', definition.range);
  unit.aggroRange = numberOf(sim, unit, 'aggroRange', definition.aggroRange);
}

/** Works out a unit's numbers anew. It keeps its share of health. */
export function refreshUnit(sim: Sim, unit: Unit): void {
  const definition = definitionOf(sim, unit);
  const { hp, maxHp } = unit;
  if (unit.granted.length > 0) unit.granted = [];
  unit.disabled = 0;
  unit.hasFormulas = hasGrantedFormulas(sim, unit);
  // Modifiers read the unit as it is without them, so that none feeds on its own result.
  if (unit.hasFormulas) setReadableNumbers(sim, unit, definition);
  applyGrants(sim, unit);
  unit.hp = hp;
  unit.maxHp = maxHp;
  setReadableNumbers(sim, unit, definition);
  unit.attackTicks = Math.max(1, ticksOf(numberOf(sim, unit, 'attackInterval', definition.attackInterval)));
  unit.readyAt = Math.min(unit.readyAt, sim.world.time + unit.attackTicks);
  unit.size = clamp(modifiedField(sim, unit, 'size', definition.size), 1, LARGEST_SIZE);
  unit.flying = definition.flying;

  const own = bitsHeardBy(definition.abilities);
  unit.hasTimer = (own & BITS.timer) !== 0;
  unit.hears = own & ~ONCE_A_TICK;
  for (const status of unit.statuses) {
    const { triggers, flying } = held(sim, 'statuses', status.definition);
    unit.hears |= bitsHeardBy(triggers);
    unit.flying ||= flying;
  }
  sim.heardByUnits |= unit.hears;
}
