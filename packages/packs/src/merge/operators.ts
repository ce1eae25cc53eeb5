import type { Formula } from '../fields.ts';
import type { Shape } from '../shapes.ts';
import { didYouMean } from '../suggest.ts';
import { BROKEN, describe, quote, type Fields } from '../values.ts';
import { readFormula } from './formulas.ts';
import { operateOnList } from './lists.ts';
import { record, type Origin } from './origins.ts';
import { isOperator, misfit, nameAt, refuse, type Writing } from './writing.ts';

/** In the order in which they apply. */
const ARITHMETIC = {
  $add: { number: (a: number, b: number) => a + b, formula: (a: Formula, b: string) => `(${a}) + ${b}` },
  $mul: { number: (a: number, b: number) => a * b, formula: (a: Formula, b: string) => `(${a}) * ${b}` },
  $min: { number: Math.max, formula: (a: Formula, b: string) => `max(${a}, ${b})` },
  $max: { number: Math.min, formula: (a: Formula, b: string) => `min(${a}, ${b})` },
};
const ON_NUMBERS = Object.keys(ARITHMETIC) as (keyof typeof ARITHMETIC)[];
const ON_LISTS = ['$remove', '$edit', '$prepend', '$append'];
const OPERATORS = [...ON_NUMBERS, ...ON_LISTS, '$replace'];

const badOperator = (writing: Writing, key: string, message: string, hint?: string): typeof BROKEN =>
  refuse(writing, { code: 'bad-operator', message, hint }, key);

/** Reports the first key that cannot stand with the others, or on this field. */
function refuseKeys(keys: string[], shape: Shape, writing: Writing): typeof BROKEN | undefined {
  const first = keys.find(isOperator)!;
  const onLists = ON_LISTS.includes(first);
  for (const key of keys) {
    if (!isOperator(key))
      return badOperator(writing, first, `${first} cannot stand beside the plain key ${quote(key)}.`);
    if (!OPERATORS.includes(key)) {
      const shortened = OPERATORS.find((operator) => key.startsWith(operator));
      const hint =
        (shortened && `Did you mean "${shortened}"?`) ??
        didYouMean(key, OPERATORS) ??
        `The operators are: ${OPERATORS.join(', ')}.`;
      return badOperator(writing, key, `There is no operator ${quote(key)}.`, hint);
    }
    if (key !== first && (key === '$replace' || first === '$replace' || ON_LISTS.includes(key) !== onLists))
      return badOperator(writing, key, `${key} cannot be combined with ${first}.`);
  }
  const suits = onLists ? shape.is === 'list' : shape.is === 'number' || shape.is === 'formula';
  if (suits || shape.is === 'any' || first === '$replace') return undefined;
  const wanted = onLists ? 'a list' : 'a number or a formula';
  return badOperator(writing, first, `${first} works on ${wanted}, which ${nameAt(writing.path)} is not.`);
}

function readOperand(key: string, operand: unknown, shape: Shape, writing: Writing): unknown {
  if (Number.isFinite(operand)) return operand;
  const isText = typeof operand === 'string';
  const isQuotedNumber = isText && Number.isFinite(Number(operand));
  if (isText && !isQuotedNumber && shape.is === 'formula')
    return readFormula(operand, shape, { ...writing, path: [...writing.path, key] });
  const wanted = shape.is === 'formula' ? 'a number or a formula' : 'a number';
  const hint = isQuotedNumber
    ? 'Write a number, without quotes.'
    : isText
      ? `${nameAt(writing.path)} takes no formula.`
      : undefined;
  return badOperator(writing, key, `${key} takes ${wanted}, not ${describe(operand)}.`, hint);
}

function calculate(start: unknown, operands: Fields): unknown {
  let value = start;
  for (const key of ON_NUMBERS) {
    const operand = operands[key] as Formula | undefined;
    if (operand === undefined || value === BROKEN) continue;
    // Fifteen digits drop the noise of binary fractions: 0.1 + 0.2 is 0.3.
    if (typeof value === 'number' && typeof operand === 'number')
      value = Number(ARITHMETIC[key].number(value, operand).toPrecision(15));
    else
      value = ARITHMETIC[key].formula(
        value as Formula,
        typeof operand === 'string' ? `(${operand})` : `${operand}`,
      );
  }
  return value;
}

/** What operators start from: the value that is there, or the field's default. */
function startOf(base: unknown, key: string, shape: Shape, writing: Writing, origin?: Origin): unknown {
  const start = base ?? (writing.isBlind ? BROKEN : writing.scope.defaultOf(shape));
  if (start === undefined) {
    const message = `${key} has nothing to work on: ${nameAt(writing.path)} is not set and has no default.`;
    return misfit(writing, origin, key, message, 'Give it a plain value.');
  }
  const suits = ON_LISTS.includes(key) ? Array.isArray(start) : typeof start === 'number';
  if (suits || start === BROKEN || shape.is === 'formula') return start;
  return misfit(
    writing,
    origin,
    key,
    `${key} cannot work on ${nameAt(writing.path)}, which is ${describe(start)}.`,
  );
}

/** Applies an object of operators. */
export function operate(
  base: unknown,
  written: Fields,
  shape: Shape,
  writing: Writing,
  origin?: Origin,
): unknown {
  const keys = Object.keys(written);
  const first = keys[0]!;
  if (refuseKeys(keys, shape, writing)) return BROKEN;
  if (first === '$replace') {
    writing.path.push(first);
    const value = writing.replace(base, written[first], shape, writing, origin);
    writing.path.pop();
    return value;
  }
  const onLists = ON_LISTS.includes(first);
  const operands = onLists
    ? []
    : keys.map((key) => [key, readOperand(key, written[key], shape, writing)] as const);
  if (operands.some(([, operand]) => operand === BROKEN)) return BROKEN;
  const start = startOf(base, first, shape, writing, origin);
  const result = onLists
    ? operateOnList(start, written, shape, writing, origin)
    : calculate(start, Object.fromEntries(operands));
  if (start === BROKEN && !writing.isBlind) return base;
  if (origin) {
    const operation = OPERATORS.filter((key) => keys.includes(key)).join(' ');
    record(origin, writing, { operation, value: written, result });
  }
  return result;
}
