import type { FormulaScope } from '@lairsmith/packs';
import { evaluate } from '../formulas.ts';
import type { Dice } from '../random.ts';
import type { Sim } from '../sim.ts';
import { statOf } from '../units/stats.ts';

/** The gold rules' names. The throw and the pile are rolled once for each scope, however often they are named. */
export function goldScope(sim: Sim, dice: Dice = sim.world): FormulaScope {
  const { gold, world } = sim;
  let amount: number | undefined;
  let saved: number | undefined;
  const scope: FormulaScope = (name) => {
    if (name === 'depth') return world.run.depth;
    if (name === 'amount') return (amount ??= evaluate(gold.amount, scope, dice));
    if (name === 'saved') return (saved ??= evaluate(gold.savingThrow, scope, dice) ? 1 : 0);
    if (name === 'steal' || name === 'drop') return evaluate(gold[name], scope, dice);
    if (name === 'level' || name === 'strength') return statOf(sim, world.units[0], name) ?? 0;
    const parameter: unknown = Object.hasOwn(gold, name) ? gold[name as keyof typeof gold] : 0;
    return typeof parameter === 'number' ? parameter : 0;
  };
  return scope;
}
