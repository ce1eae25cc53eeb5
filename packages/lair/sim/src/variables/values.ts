import { bounded } from '../formulas.ts';
import { clamp } from '../geometry.ts';
import type { Sim } from '../sim.ts';
import type { Unit } from '../world.ts';
import type { Variable } from './kinds.ts';

const storeOf = ({ world }: Sim, { scope }: Variable, unit: Unit) =>
  (scope === 'unit' ? unit : world[scope]).variables;

const within = ({ min = -Infinity, max = Infinity }: Variable, value: number) =>
  bounded(clamp(value, min, max));

/** A variable's value, for a unit if each has its own. One that does not exist is 0. */
export function valueOf(sim: Sim, id: string, unit: Unit): number {
  const variable = sim.rules.content.variables[id];
  if (!variable) return 0;
  return within(variable, storeOf(sim, variable, unit)[id] ?? sim.world.run.settings[id] ?? variable.start);
}

/** Sets a variable, within its bounds. */
export function setValue(sim: Sim, id: string, unit: Unit, value: number): void {
  const variable = sim.rules.content.variables[id];
  if (variable) storeOf(sim, variable, unit)[id] = within(variable, value);
}
