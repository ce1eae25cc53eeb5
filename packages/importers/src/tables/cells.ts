import { parseJson, takesNumber } from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import type { Column } from './columns.ts';

/** What a table's numbers say of its decimal mark. */
export interface Notation {
  separator: string;
  /** Whether any number has a comma, or a point, that can only be a decimal mark. */
  hasComma: boolean;
  hasPoint: boolean;
}

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?\s*%?$/i;
/** Such as 1,500: one and a half to some, and fifteen hundred to others. */
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** Such as 2026-01-05, 1/5/26, 01.05., 5-Jan and 01:05: what spreadsheets make of 1.5, 1/5 and 1-5. */
const DATE =
  /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d|\d{4})|\d\d?\.\d\d?\.|\d\d?(-|\. ?| )\p{L}{3,4}\.?|\p{L}{3}(-|\. ?| )\d\d|\d\d?:\d\d(:\d\d)?)([ T]\d\d?:\d\d.*)?$/u;
const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }),
);

/** The notation of a table, from the cells of its numeric columns. */
export function notationOf(separator: string, cells: readonly string[]): Notation {
  const clear = cells.filter((cell) => NUMBER.test(cell) && !MAYBE_THOUSANDS.test(cell));
  return {
    separator,
    hasComma: clear.some((cell) => cell.includes(',')),
    hasPoint: clear.some((cell) => cell.includes('.')),
  };
}

function numberOf(cell: string, { separator, hasComma, hasPoint }: Notation): number {
  // Commas between cells leave the point as the decimal mark. With any other separator, the numbers must show it.
  const isDecimal = cell.includes(',') ? hasComma && !hasPoint : !hasComma && (hasPoint || separator === ',');
  const isUnclear = (cell.includes(',') && separator === ',') || (MAYBE_THOUSANDS.test(cell) && !isDecimal);
  if (isUnclear) {
    const [decimal, whole] = [separator === ',' ? cell.replace(',', '.') : cell, cell.replace(/[.,]/, '')];
    throw new ImportError(
      `"${cell}" is ambiguous. Write ${MAYBE_THOUSANDS.test(cell) ? `${decimal}0 or ${whole}` : decimal}.`,
    );
  }
  const number = Number.parseFloat(cell.replace(',', '.'));
  if (!Number.isFinite(number)) throw new ImportError(`"${cell}" is too large.`);
  return cell.endsWith('%') ? Number((number / 100).toPrecision(15)) : number;
}

/** A difference such as `10-age` looks like a date, so letters count only with a capital or a point. */
const isDate = (cell: string) => DATE.test(cell) && !/^(\d+-\p{Ll}+|\p{Ll}+-\d+)$/u.test(cell);

/** Whether a cell is what a spreadsheet that groups thousands with a point makes of a number such as 1.125. */
export const hasLostPoint = (cell: string, was: string): boolean =>
  MAYBE_THOUSANDS.test(was) && cell === was.replace('.', '');

const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((item) => typeof item === 'string' && /^#?[a-z][\w:-]*$/i.test(item));

/** A value as a cell. */
export function cellOf(value: unknown): string | number {
  if (value === undefined || typeof value === 'string' || typeof value === 'number') return value ?? '';
  return isWords(value) ? value.join(', ') : JSON.stringify(value);
}

/** The value of a cell that is not empty. It throws an `ImportError` that says what is wrong. */
export function valueOf(cell: string, { schema, isText }: Column, notation: Notation): unknown {
  if (isText) return cell;
  if (cell === 'null' || (/^[[{]/.test(cell) && cell.length > 1)) {
    const parsed = parseJson(cell);
    if (!parsed.ok) throw new ImportError(`This is not valid JSON, at its character ${parsed.offset + 1}.`);
    return parsed.value;
  }
  if (takesNumber(schema)) {
    if (NUMBER.test(cell)) return numberOf(cell, notation);
    if (isDate(cell))
      throw new ImportError(
        `"${cell}" is a date, which a spreadsheet makes of a number such as 1.5. Format the column as numbers, and type it again.`,
      );
    if (schema['x-role']?.is !== 'formula') throw new ImportError(`"${cell}" is not a number.`);
  } else if (schema.type === 'boolean') {
    if (!BOOLEANS.has(cell.toLowerCase())) throw new ImportError(`"${cell}" is neither true nor false.`);
    return BOOLEANS.get(cell.toLowerCase());
  } else if (schema.type === 'array') return cell.split(/[\s,;]+/).filter(Boolean);
  return cell;
}
