// What statuses and carried items do to the unit that has them.
import type { Definition } from '../content.ts';
import { bounded } from '../formulas.ts';
import { matches } from '../picking.ts';
import { held, lookUp, type Sim } from '../sim.ts';
import type { Unit } from '../world.ts';
import { steadyValue } from './scope.ts';
import { DISABLED } from './state.ts';
import { definitionOf } from './stats.ts';

type Grant = Definition<'statuses' | 'items'>;

/** Calls back with each of a unit's statuses and, for the Keeper, each item that counts. */
function forEachGrant(sim: Sim, unit: Unit, visit: (grant: Grant, stacks: number) => void): void {
  for (const { definition, stacks } of unit.statuses) visit(held(sim, 'statuses', definition), stacks);
  if (unit.kind !== 'keepers') return;
  for (const { definition, isActive } of sim.world.run.inventory)
    if (isActive) visit(held(sim, 'items', definition), 1);
}

const mayHaveGrants = (unit: Unit) => unit.statuses.length > 0 || unit.kind === 'keepers';

/** Whether some modifier of a unit's statuses and items is a formula. */
export function hasGrantedFormulas(sim: Sim, unit: Unit): boolean {
  let has = false;
  if (mayHaveGrants(unit))
    forEachGrant(sim, unit, ({ modifiers }) => {
      has ||= modifiers.some(({ add, mul }) => typeof add === 'string' || typeof mul === 'string');
    });
  return has;
}

/** Sets `granted` and `disabled` of a unit that has neither. */
export function applyGrants(sim: Sim, unit: Unit): void {
  if (!mayHaveGrants(unit)) return;
  const granted: Unit['granted'] = [];
  forEachGrant(sim, unit, ({ modifiers, disables }, stacks) => {
    for (const name of disables) unit.disabled |= DISABLED[name];
    for (const { stat, add, mul } of modifiers) {
      const factor = steadyValue(sim, mul, unit);
      let product = 1;
      for (let stack = 0; stack < stacks; stack++) product = bounded(product * factor);
      granted.push({ stat, add: bounded(stacks * steadyValue(sim, add, unit)), mul: product });
    }
  });
  unit.granted = granted;
}

/** The share of an element's damage that is kept off a unit. */
export function resistanceOf(sim: Sim, unit: Unit, element: string): number {
  let sum = definitionOf(sim, unit).resistances[element] ?? 0;
  forEachGrant(sim, unit, ({ resistances }, stacks) => void (sum += stacks * (resistances[element] ?? 0)));
  return Math.min(1, sum);
}

/** Whether a status cannot be put on a unit. */
export function isImmuneTo(sim: Sim, unit: Unit, status: string): boolean {
  const names = (reference: string) => matches(reference, status, lookUp(sim, 'statuses', status));
  let isImmune = definitionOf(sim, unit).immune.some(names);
  forEachGrant(sim, unit, ({ immune }) => void (isImmune ||= immune.some(names)));
  return isImmune;
}
