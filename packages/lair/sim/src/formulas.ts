import { compileFormula, wholePart, type Formula, type FormulaScope } from '@lairsmith/packs';
import { clamp, type Point } from './geometry.ts';
import { below, type Dice } from './random.ts';

/** No number of the game grows past this, so sums of them stay exact and finite. */
const HUGE = 1e12;

/** A number made safe for the World, whatever a pack or a script computed. */
export const bounded = (value: number, min = -HUGE): number =>
  Number.isNaN(value) ? 0 : clamp(value, min, HUGE);

/** A point made safe for the World. */
export const boundedPoint = ({ x, y }: Point): Point => ({ x: bounded(x), y: bounded(y) });

/** Evaluates a formula, rolling its dice with the generator given. */
export function evaluate(formula: Formula, scope: FormulaScope, dice: Dice): number {
  return bounded(
    typeof formula === 'number' ? formula : compileFormula(formula)(scope, (limit) => below(dice, limit)),
  );
}

/** Evaluates a formula to a count. */
export const countOf = (formula: Formula, scope: FormulaScope, dice: Dice): number =>
  Math.max(0, wholePart(evaluate(formula, scope, dice)));

/** A name or a lookup as one key. */
export const keyOfName = (name: string, word?: string): string =>
  word === undefined ? name : `${name}/${word}`;
