import { formulaRange, parseMergedFormula, type FormulaRange } from '@lairsmith/packs';
import { valueAt } from './plain.ts';

const NOTHING: FormulaRange = { min: 0, max: 0, mean: 0 };
/** Names that the rules give to a field's value. */
const ALIASES = new Map([['maxHp', 'hp']]);

/**
 * What a formula comes to at a depth, outside any run. Its other names are looked up in some definitions, at
 * their average. Those found nowhere count as 0, and are added to `unknown`.
 */
export function estimate(
  formula: unknown,
  depth: number,
  definitions: readonly unknown[],
  unknown = new Set<string>(),
  open: readonly string[] = [],
): FormulaRange {
  if (typeof formula === 'number') return { min: formula, max: formula, mean: formula };
  if (typeof formula !== 'string' || parseMergedFormula(formula).fault) return NOTHING;
  const means = new Map([['depth', depth]]);
  const meanOf = (name: string): number => {
    const key = ALIASES.get(name) ?? name;
    const values = definitions.map((fields) => valueAt(fields, [key]) ?? valueAt(fields, ['stats', key]));
    const found = open.includes(key) ? undefined : values.find((value) => value !== undefined);
    if (found === undefined) unknown.add(name);
    return estimate(found, depth, definitions, unknown, [...open, key]).mean;
  };
  return formulaRange(formula, (name) => {
    if (!means.has(name)) means.set(name, meanOf(name));
    return means.get(name) ?? 0;
  });
}
