import type { Path } from '../content.ts';
import type { Fault } from '../problems.ts';
import { type Shape } from '../shapes.ts';
import { didYouMean } from '../suggest.ts';
import { describe } from '../values.ts';
import { nameAt } from './writing.ts';

/** What ids are made of, in words. */
export const ID_RULE = 'lower-case letters, digits, - and _, starting with a letter';

/** What ids look like. */
export const ID = /^[a-z][a-z0-9_-]*$/;

const WANTED: Record<Shape['is'], string> = {
  number: 'a number',
  formula: 'a number or a formula',
  string: 'a string',
  boolean: 'true or false',
  reference: 'an id',
  asset: 'the path of a file',
  text: 'a string, or an object by language',
  plugin: 'a name, or an object with "use"',
  list: 'a list',
  object: 'an object',
  any: 'a value',
};

const invalid = (path: Path, wanted: string, value: unknown, hint?: Fault['hint']): Fault => ({
  code: 'invalid-value',
  message: `${nameAt(path)} must be ${wanted}, not ${describe(value)}.`,
  hint,
});

function typeHint(value: unknown, shape: Shape): string | undefined {
  if (shape.is === 'list') return 'Put it in [square brackets].';
  if (typeof value !== 'string') return undefined;
  if (shape.is === 'boolean' && /^(true|false)$/i.test(value))
    return `Take the quotes off: ${value.toLowerCase()}.`;
  if (shape.is !== 'number') return undefined;
  const [, sign, amount] = /^\s*([*x+])=?\s*(\d+(?:\.\d+)?)\s*$/.exec(value) ?? [];
  if (amount) return `To change what is there, write { "${sign === '+' ? '$add' : '$mul'}": ${amount} }.`;
  return /^\s*-?[\d.]+\s*$/.test(value)
    ? `Take the quotes off: ${value.trim()}.`
    : 'This field takes no formula.';
}

/** The fault of a value of another type than its field's. */
export const wrongType = (value: unknown, shape: Shape, path: Path): Fault =>
  invalid(path, WANTED[shape.is], value, typeHint(value, shape));

function numberFault(value: number, { range }: Shape, path: Path): Fault | undefined {
  const { minimum, maximum, isWhole } = range;
  if (!Number.isFinite(value)) return invalid(path, 'a finite number', value);
  if (isWhole && !Number.isInteger(value)) return invalid(path, 'a whole number', value);
  if (value >= minimum && value <= maximum) return undefined;
  if (maximum === Infinity) return invalid(path, `at least ${minimum}`, value);
  if (minimum === -Infinity) return invalid(path, `at most ${maximum}`, value);
  const isPercent = maximum === 1 && value > 1 && value <= 100;
  return invalid(
    path,
    `from ${minimum} to ${maximum}`,
    value,
    isPercent ? `For ${value}%, write ${value / 100}.` : undefined,
  );
}

/** What a string or a key must be, in words. */
export function describePattern({ pattern, role }: Shape): string {
  if (role?.is === 'color') return 'a color such as "#ffd700"';
  if (role?.is === 'text') return 'a language tag such as "en" or "zh-TW"';
  return pattern?.source === ID.source ? ID_RULE : `of the form ${pattern?.source}`;
}

function stringFault(value: string, shape: Shape, path: Path): Fault | undefined {
  const { enum: words, maxLength = Infinity } = shape.schema;
  if (value.length > maxLength) return invalid(path, `at most ${maxLength} characters long`, value);
  if (words && !words.includes(value))
    return invalid(path, `one of ${words.map((word) => `"${word}"`).join(', ')}`, value, () =>
      didYouMean(value, words),
    );
  return shape.pattern?.test(value) === false ? invalid(path, describePattern(shape), value) : undefined;
}

/** What is wrong with a value in a field that holds a number, a string or a boolean. */
export function plainFault(value: unknown, shape: Shape, path: Path): Fault | undefined {
  const { is } = shape;
  if (typeof value === 'number' && (is === 'number' || is === 'formula' || is === 'any'))
    return numberFault(value, shape, path);
  if (typeof value === 'string' && is === 'string') return stringFault(value, shape, path);
  if (typeof value === 'string' && (is === 'formula' || is === 'reference' || is === 'asset'))
    return undefined;
  return is === 'any' || (is === 'boolean' && typeof value === 'boolean')
    ? undefined
    : wrongType(value, shape, path);
}
