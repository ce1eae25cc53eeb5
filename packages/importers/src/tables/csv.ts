import Papa from 'papaparse';
import { ImportError } from '../result.ts';

/** A table from its header on. */
export interface Table {
  separator: string;
  headers: string[];
  /** Numbered as a spreadsheet does. Empty ones are left out. */
  rows: { number: number; cells: string[] }[];
}

/** Text that a spreadsheet would take for a formula, and such text with the quotes that guard it. */
const RISKY = /^'*[=+\-@\t\r]/;

/** A header with its letter case and spacing taken out. */
export const plain = (header: string): string => header.toLowerCase().replaceAll(/[\s_-]/g, '');

/** A column's letters, as a spreadsheet shows them. */
export const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** Reads a table. Its separator is the one that finds the widest header with an `id` in it. */
export function readTable(source: string): Table {
  const text = source.replaceAll(/\r\n?/g, '\n');
  const readings = [',', ';', '\t'].map((separator) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' });
    const header = data.findIndex((cells) => cells.some((cell) => plain(cell) === 'id'));
    return { separator, data, errors, header, width: data[header]?.length ?? 0 };
  });
  const { separator, data, errors, header } = readings.reduce((best, reading) =>
    reading.width > best.width ? reading : best,
  );
  if (header < 0) throw new ImportError('The table has no header row with an "id" column.');
  const fault = errors.find(({ row = 0 }) => row >= header);
  if (fault) throw new ImportError(`Row ${(fault.row ?? 0) + 1}: a quoted cell is not closed properly.`);
  const rows = data
    .map((cells, index) => ({
      number: index + 1,
      cells: cells.map((cell) => (cell.startsWith("'") && RISKY.test(cell) ? cell.slice(1) : cell)),
    }))
    .filter(({ number, cells }) => number > header + 1 && cells.some((cell) => cell.trim() !== ''));
  return { separator, headers: data[header] ?? [], rows };
}

/** A table as CSV. The BOM tells spreadsheets that it is UTF-8. */
export function writeTable(rows: readonly (string | number)[][]): Uint8Array {
  const guarded = rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' && RISKY.test(cell) ? `'${cell}` : cell)),
  );
  // Quoting these too keeps a cell whole in a spreadsheet that splits on them.
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell);
  return new TextEncoder().encode(`\uFEFF${Papa.unparse(guarded, { quotes, newline: '\r\n' })}\r\n`);
}
