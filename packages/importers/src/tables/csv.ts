import { decodeText } from '@lairsmith/packs';
import Papa from 'papaparse';
import { MOST_IMPORT_BYTES } from '../maps/reading.ts';
import { Refusal } from '../refusal.ts';

/** A table from its header on. */
export interface Table {
  separator: string;
  headers: string[];
  /** Numbered as a spreadsheet does. Empty ones are left out. */
  rows: { number: number; cells: string[] }[];
}

/** What Windows-1252 has from 0x80 to 0x9f. Some Node versions decode that encoding as Latin-1, which lacks them. */
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';

/** Text that a spreadsheet would take for a formula, and such text with the quotes that guard it. */
const RISKY = /^'*[=+\-@\t\r]/;

function textOf(bytes: Uint8Array): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff))
    return decodeText(bytes);
  if (bytes.includes(0)) throw new Refusal('This is not a text table. Save it from the spreadsheet as CSV.');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const latin = new TextDecoder('latin1').decode(bytes);
    return latin.replaceAll(
      /[\u0080-\u009F]/g,
      (character) => WINDOWS_EXTRAS[character.charCodeAt(0) - 0x80] ?? character,
    );
  }
}

/** A header with its letter case and spacing taken out. */
export const plain = (header: string): string => header.toLowerCase().replaceAll(/[\s_-]/g, '');

/** A column's letters, as a spreadsheet shows them. */
export const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** Reads a table. Its separator is the one that finds the widest header with an `id` in it. */
export function readTable(bytes: Uint8Array): Table {
  if (bytes.length > MOST_IMPORT_BYTES)
    throw new Refusal(`The table is too large: the limit is ${MOST_IMPORT_BYTES / 2 ** 20} MiB.`);
  const text = textOf(bytes).replaceAll(/\r\n?/g, '\n');
  const readings = [',', ';', '\t'].map((separator) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' });
    const header = data.findIndex((cells) => cells.some((cell) => plain(cell) === 'id'));
    return { separator, data, errors, header, width: data[header]?.length ?? 0 };
  });
  const { separator, data, errors, header } = readings.reduce((best, reading) =>
    reading.width > best.width ? reading : best,
  );
  if (header < 0) throw new Refusal('The table has no header row with an "id" column.');
  const fault = errors.find(({ row = 0 }) => row >= header);
  if (fault) throw new Refusal(`Row ${(fault.row ?? 0) + 1}: a quoted cell is not closed properly.`);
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
