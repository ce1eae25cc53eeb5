import type { Formula } from '@lairsmith/packs';
import { evaluate } from '../formulas.ts';
import type { Sim } from '../sim.ts';
import { runScope } from '../units/scope.ts';
import { statOf } from '../units/stats.ts';

/** The gold rules' names. The throw and the pile are rolled once for each call of this, however often they are named. */
export function goldNamesOf(sim: Sim): (name: string) => number | undefined {
  const { gold, world } = sim;
  let amount: number | undefined;
  let saved: number | undefined;
  const roll = (formula: Formula) =>
    evaluate(formula, (name, word) => (word ? undefined : valueOf(name)) ?? runScope(sim)(name, word), world);
  function valueOf(name: string): number | undefined {
    if (name === 'amount') return (amount ??= roll(gold.amount));
    if (name === 'saved') return (saved ??= roll(gold.savingThrow) ? 1 : 0);
    if (name === 'steal' || name === 'drop') return roll(gold[name]);
    if (name === 'level' || name === 'strength') return statOf(sim, world.units[0], name);
    const parameter: unknown =
      name !== 'depth' && Object.hasOwn(gold, name) && gold[name as keyof typeof gold];
    return typeof parameter === 'number' ? parameter : undefined;
  }
  return valueOf;
}
