import { formula as anyFormula, type FormulaOptions } from '../fields.ts';

export * from '../fields.ts';

/** A number or an expression, which may use `depth` beside its `names`. */
export const formula = ({ names = [], ...options }: FormulaOptions = {}) =>
  anyFormula({ ...options, names: ['depth', ...names] });
