import {
  isNumberFirst,
  isNumeric,
  isWhole,
  takesNumber,
  type FieldSchema,
  type Kind,
} from '@lairsmith/packs';
import { estimate } from '../definitions/estimate.ts';
import type { Definition } from '../definitions/library.ts';
import { wordsOf } from '../definitions/names.ts';
import type { Fields } from '../definitions/plain.ts';
import { notationOf, type Notation } from '../forms/notation.ts';
import { notANumber, readNumber } from '../ui/number-box.ts';
import { EditError } from '../workspace/transaction.ts';

/** A field that fits in a cell. */
export interface Column {
  key: string;
  label: string;
  schema: FieldSchema;
  isNumber: boolean;
  isOptional: boolean;
  /** In pixels. */
  width: number;
}

/** A kind's columns: its name, then its own fields, then those that every kind has. */
export function columnsOf(
  { schema: { properties = {}, required = [] } }: Kind,
  picking: readonly string[],
): Column[] {
  const last = [...picking, 'description'];
  return Object.entries(properties)
    .filter(([, schema]) => notationOf(schema) || schema.type === 'boolean')
    .toSorted(([a], [b]) => last.indexOf(a) - last.indexOf(b))
    .map(([key, schema]) => {
      const role = schema['x-role']?.is;
      const label = wordsOf(key);
      const isNumber = takesNumber(schema);
      const isShort =
        isNumeric(schema) || isNumberFirst(schema) || schema.type === 'boolean' || schema.pattern;
      const least =
        key === 'description' || key === 'text' ? 360 : isShort ? 68 : role === 'formula' ? 88 : 124;
      return {
        key,
        label,
        schema,
        isNumber,
        isOptional: !required.includes(key),
        width: Math.max(least, label.length * 7 + 34),
      };
    });
}

/** The width of the column of ids, which stays in place. */
export const ID_WIDTH = 180;

/** The columns that can be seen, and two more on each side for Tab to reach. Inputs are slow to lay out. */
export function columnsInSight(columns: readonly Column[], scroller: Element | null): Column[] {
  const { scrollLeft = 0, clientWidth = 0 } = scroller ?? {};
  let right = 0;
  const ends = columns.map(({ width }) => (right += width));
  const endedBy = (x: number) => ends.filter((end) => end <= x).length;
  return columns.slice(
    Math.max(0, endedBy(scrollLeft) - 2),
    endedBy(scrollLeft + clientWidth - ID_WIDTH) + 3,
  );
}

/** A cell's text. */
export const cellText = ({ key, schema }: Column, value: Fields): string =>
  notationOf(schema)?.show(value[key]) ?? (value[key] === true ? 'yes' : 'no');

/** What a cell is sorted by. A formula counts as its average, with 1 for each name that only a run gives. */
export const sortValue = (column: Column, definition: Definition): number | string =>
  column.isNumber
    ? estimate(definition.value[column.key], [definition.value], () => 1).mean
    : cellText(column, definition.value).toLowerCase();

const CHANGES: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** How a column's cells are typed. In a column of numbers, `+=5` or `*=1.2` changes each value by that. */
export function cellNotation({ schema, isNumber }: Column, notation: Notation): Notation {
  const read = (text: string, old: unknown) => {
    const [, sign = '', amount = ''] = /^([-+*/])=(.+)$/.exec(text.trim()) ?? [];
    const [change, by] = [CHANGES[sign], readNumber(amount)];
    if (!isNumber || !change) return notation.read(text, old);
    if (by === undefined) throw new EditError(notANumber(amount));
    if (sign === '/' && by === 0) throw new EditError('Nothing can be divided by 0.');
    if (typeof old !== 'number') return typeof old === 'string' ? `(${old}) ${sign} ${by}` : old;
    return Number(change(old, by).toFixed(isWhole(schema) ? 0 : 6));
  };
  return { ...notation, read };
}
