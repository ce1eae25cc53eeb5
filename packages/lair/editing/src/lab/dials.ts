import { asString, childSchema, valueAt, wordsOf, type Definition } from '@lairsmith/editor/toolkit';
import {
  isFields,
  isNumeric,
  isWhole,
  withParameters,
  type FieldSchema,
  type JsonEdit,
  type Path,
  type PluginDeclaration,
} from '@lairsmith/packs';
import { isCondition } from '../rules/conditions.ts';

/** A number that can be tuned. A formula is tuned by a factor on the whole of it. */
export interface Dial {
  kind: string;
  id: string;
  path: Path;
  label: string;
  schema: FieldSchema;
  written: number | string;
}

/** The values to search: multiples of `step` from `min` to `max`. */
export interface Range {
  min: number;
  max: number;
  step: number;
}

/** These say where a definition is picked or how it looks, which one chosen room does not feel. */
const NOT_TUNED = new Set(['weight', 'minDepth', 'maxDepth', 'looks', 'imported', 'decoration']);
/** A formula that was tuned before is tuned by the same factor again, and does not grow. */
const SCALED = /^\((.*)\) \* (\d+(?:\.\d+)?)$/s;

/** Every number and formula of a definition. */
export function dialsOf(
  { kind, id, name, value }: Definition,
  plugins: readonly PluginDeclaration[],
): Dial[] {
  const walk = (written: unknown, declared: FieldSchema, path: Path, words: string[]): Dial[] => {
    const schema = withParameters(declared, written, plugins);
    const isFormula = schema['x-role']?.is === 'formula';
    if (
      (typeof written === 'number' && (isFormula || isNumeric(schema))) ||
      (typeof written === 'string' && isFormula && !isCondition(path))
    )
      return [{ kind: kind.name, id, path, label: `${name}: ${words.join(' › ')}`, schema, written }];
    if (Array.isArray(written))
      return written.flatMap((item: unknown, index) => {
        const called =
          asString(valueAt(item, ['id']) ?? valueAt(item, ['use'])) ?? `${words.at(-1)} ${index + 1}`;
        return walk(item, childSchema(schema, index), [...path, index], [...words.slice(0, -1), called]);
      });
    return Object.entries(isFields(written) ? written : {}).flatMap(([key, inner]) =>
      NOT_TUNED.has(key)
        ? []
        : walk(inner, childSchema(schema, key), [...path, key], [...words, wordsOf(key)]),
    );
  };
  return walk(value, kind.schema, [], []);
}

function splitFactor(formula: string): [body: string, factor: number] {
  const [, body = '', factor] = SCALED.exec(formula) ?? [];
  let open = 0;
  const isEnclosed = Array.from(body).every(
    (sign) => (open += Number(sign === '(') - Number(sign === ')')) >= 0,
  );
  return factor !== undefined && isEnclosed ? [body, Number(factor)] : [formula, 1];
}

/** Where a dial stands. */
export const valueOf = ({ written }: Dial): number =>
  typeof written === 'number' ? written : splitFactor(written)[1];

/** The edit that turns a dial to a value. */
export function turned({ path, written }: Dial, value: number): JsonEdit {
  if (typeof written === 'number') return { op: 'set', path, value };
  const [body] = splitFactor(written);
  return { op: 'set', path, value: value === 1 ? body : `(${body}) * ${value}` };
}

/** From a quarter of the value to four times it, as far as the field allows, in round steps. */
export function rangeOf(dial: Dial): Range {
  const { schema, written, path } = dial;
  const value = valueOf(dial);
  const size = Math.abs(value) || 1;
  const isNumber = typeof written === 'number';
  const isCount = isNumber && (isWhole(schema) || path.at(-1) === 'count');
  const step = Math.max(isCount ? 1 : 0, 10 ** (Math.floor(Math.log10(size / 4)) - 1), size < 10 ? 0 : 1);
  const round = (number: number) => Number((Math.ceil(number / step - 1e-9) * step).toPrecision(12));
  const ends = value === 0 ? [0, 10] : [round(value / 4), round(value * 4)];
  const { minimum = -Infinity, maximum = Infinity } = isNumber ? schema : {};
  return { min: Math.max(minimum, Math.min(...ends)), max: Math.min(maximum, Math.max(...ends)), step };
}
