import { formulaRange, parseMergedFormula, type FormulaRange, type FormulaScope } from '@lairsmith/packs';
import { valueAt } from './plain.ts';

const NOTHING: FormulaRange = { min: 0, max: 0, mean: 0 };

/** What a formula comes to outside any run. Its names are looked up in some scopes, at their average, or else by `unknown`, as its lookups are. */
export function estimate(
  formula: unknown,
  scopes: readonly unknown[],
  unknown: FormulaScope = () => 0,
  open: readonly string[] = [],
): FormulaRange {
  if (typeof formula === 'number') return { min: formula, max: formula, mean: formula };
  if (typeof formula !== 'string' || parseMergedFormula(formula).fault) return NOTHING;
  const means = new Map<string, number>();
  const meanOf = (name: string): number => {
    const values = scopes.map((fields) => valueAt(fields, [name]));
    const found = open.includes(name) ? undefined : values.find((value) => value !== undefined);
    return found === undefined ? unknown(name) : estimate(found, scopes, unknown, [...open, name]).mean;
  };
  return formulaRange(formula, (name, word) => {
    if (word !== undefined) return unknown(name, word);
    if (!means.has(name)) means.set(name, meanOf(name));
    return means.get(name) ?? 0;
  });
}
