import type { Formula } from '../fields.ts';
import { compileFormula, expressionOf, type FormulaScope } from './compile.ts';
import { BINARY, finite, FUNCTIONS, UNARY } from './operations.ts';
import type { Expression } from './parse.ts';

/** Bounds that every roll of a formula keeps within, and its average. */
export interface FormulaRange {
  min: number;
  max: number;
  mean: number;
}

// A mean of NaN stands for "has no closed form", and spreads through the arithmetic by itself.
const exactly = (value: number): FormulaRange => ({ min: value, max: value, mean: value });
const spanning = (values: number[], mean = NaN) => ({
  min: Math.min(...values),
  max: Math.max(...values),
  mean,
});
const isFixed = (range: FormulaRange) => range.min === range.max;
const holdsZero = (range: FormulaRange) => range.min <= 0 && range.max >= 0;
const reach = (range: FormulaRange) => Math.max(-range.min, range.max);

function binaryRange(operator: keyof typeof BINARY, a: FormulaRange, b: FormulaRange): FormulaRange {
  const apply = BINARY[operator];
  if (isFixed(a) && isFixed(b)) return exactly(apply(a.min, b.min));
  const corners = [apply(a.min, b.min), apply(a.min, b.max), apply(a.max, b.min), apply(a.max, b.max)];
  switch (operator) {
    case '+':
    case '-':
    case '*':
      return spanning(corners, apply(a.mean, b.mean));
    case '/':
      if (isFixed(b)) return spanning(corners, apply(a.mean, b.min));
      return spanning(holdsZero(b) ? [-Infinity, Infinity] : corners);
    case '%':
      return spanning([Math.max(Math.min(0, a.min), -reach(b)), Math.min(Math.max(0, a.max), reach(b))]);
    case '==':
    case '!=':
      return spanning([0, 1]);
    default:
      return spanning(corners);
  }
}

function rangeOf(node: Expression, scope: FormulaScope): FormulaRange {
  const inner = (child: Expression) => rangeOf(child, scope);
  switch (node.is) {
    case 'number':
      return exactly(node.value);
    case 'name':
      return exactly(scope(node.name));
    case 'lookup':
      return exactly(scope(node.name, node.word));
    case 'dice': {
      const { count, sides } = node;
      return sides === 0 ? exactly(0) : { min: count, max: count * sides, mean: (count * (sides + 1)) / 2 };
    }
    case 'unary': {
      const [apply, range] = [UNARY[node.operator], inner(node.operand)];
      if (node.operator === '!' && !isFixed(range)) return spanning([0, 1]);
      return spanning([apply(range.min), apply(range.max)], node.operator === '!' ? NaN : apply(range.mean));
    }
    case 'binary':
      return binaryRange(node.operator, inner(node.left), inner(node.right));
    case 'choice': {
      const [test, yes, no] = [inner(node.test), inner(node.yes), inner(node.no)];
      if (!holdsZero(test)) return yes;
      return isFixed(test) ? no : spanning([yes.min, yes.max, no.min, no.max]);
    }
    case 'rnd': {
      const below = inner(node.below);
      const max = Math.max(0, Math.floor(below.max) - 1);
      return { min: 0, max, mean: isFixed(below) ? max / 2 : NaN };
    }
    case 'call': {
      const apply: (...operands: number[]) => number = FUNCTIONS[node.name];
      const ranges = node.operands.map(inner);
      const ends = [apply(...ranges.map(({ min }) => min)), apply(...ranges.map(({ max }) => max))];
      return spanning(node.name === 'abs' && ranges.some(holdsZero) ? [0, ...ends] : ends);
    }
  }
}

const SAMPLES = 2000;

function sampledMean(formula: Formula, scope: FormulaScope): number {
  let state = 1;
  const random = (below: number) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * below);
  };
  const roll = compileFormula(formula);
  let sum = 0;
  for (let sample = 0; sample < SAMPLES; sample++) sum += roll(scope, random);
  return sum / SAMPLES;
}

/** The bounds and average of a formula. An average with no closed form comes from a fixed sample. */
export function formulaRange(formula: Formula, scope: FormulaScope): FormulaRange {
  const { min, max, mean } = rangeOf(expressionOf(formula), scope);
  if (min === max) return exactly(finite(min));
  return {
    min: finite(min),
    max: finite(max),
    mean: Number.isNaN(mean) ? sampledMean(formula, scope) : finite(mean),
  };
}
