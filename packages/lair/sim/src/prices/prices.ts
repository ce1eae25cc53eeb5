import type { Formula } from '@lairsmith/packs';
import type { Refusal } from '../events.ts';
import { pieces, spend } from '../gold/ledger.ts';
import type { Sim } from '../sim.ts';
import { steadyValue } from '../units/scope.ts';
import type { Values } from '../variables/state.ts';
import { setValue, valueOf } from '../variables/values.ts';
import type { Unit } from '../world.ts';

/** What something costs now. */
export interface Price {
  cost: number;
  costs: Values;
}

/** The price of a monster, a trap or an action. `payer` is the unit whose numbers and own variables count. */
export function priceOf(
  sim: Sim,
  { cost, costs }: { cost: Formula; costs: Record<string, Formula> },
  payer = sim.world.units[0],
): Price {
  const inVariables = Object.entries(costs).map(([id, formula]) => [
    id,
    Math.max(0, steadyValue(sim, formula, payer)),
  ]);
  const gold = typeof cost === 'number' ? cost : pieces(steadyValue(sim, cost, payer) + 0.5);
  return { cost: gold, costs: Object.fromEntries(inVariables) as Values };
}

/** Why a price cannot be paid, if it cannot. No variable is taken below its `min`, or else below 0. */
export function obstacleToPaying(
  sim: Sim,
  { cost, costs }: Price,
  payer: Unit = sim.world.units[0],
): Refusal | undefined {
  if (cost > sim.world.run.ledger.purse) return 'gold';
  const isShort = (id: string) =>
    valueOf(sim, id, payer) - costs[id]! < (sim.rules.content.variables[id]?.min ?? 0);
  return Object.keys(costs).some(isShort) ? 'costs' : undefined;
}

/** Pays a price. */
export function pay(sim: Sim, { cost, costs }: Price, payer: Unit = sim.world.units[0]): void {
  spend(sim.world.run.ledger, cost);
  for (const [id, amount] of Object.entries(costs))
    setValue(sim, id, payer, valueOf(sim, id, payer) - amount);
}
