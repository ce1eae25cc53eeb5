import { estimate, valueAt } from '@lairsmith/editor/toolkit';
import type { FormulaRange } from '@lairsmith/packs';

/** What a formula comes to at a depth. Names that none of the definitions has count as 0, and are added to `unknown`. */
export function estimateAt(
  formula: unknown,
  depth: number,
  definitions: readonly unknown[],
  unknown = new Set<string>(),
): FormulaRange {
  const scopes = definitions.flatMap((fields) => [fields, valueAt(fields, ['stats'])]);
  return estimate(formula, [{ depth, maxHp: 'hp' }, ...scopes], (name) => (unknown.add(name), 0));
}
