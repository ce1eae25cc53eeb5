// A sheet for translators: a row for each text, and a column for each language.
import { hashText } from '@lairsmith/core';
import { ImportError } from '../result.ts';
import { BASELINE } from './baseline.ts';
import { letterOf, plain, readTable, writeTable, type Table } from './csv.ts';
import { tableText } from './encoding.ts';

/** One text of a definition, in all its languages. */
export interface TextRow {
  kind: string;
  id: string;
  /** Where it is in the definition, such as `objectives.survive.text`. */
  field: string;
  words: Readonly<Record<string, string>>;
}

/** What a sheet would change, and what in it could not be used. */
export interface TextImport<Row extends TextRow> {
  /** Each has the number of its row in the sheet, and only the languages that change. */
  changes: { row: Row; number: number; words: Record<string, string> }[];
  notes: string[];
  problems: string[];
}

const KEYS = ['kind', 'id', 'field'] as const;

/** A spreadsheet writes line ends as it likes, which is no change. */
const withPlainLines = (words = '') => words.replaceAll(/\r\n?/g, '\n');

/** Says what a cell held when it was exported, without its length. */
const stampOf = (language: string, words?: string) =>
  `${language}:${(hashText(withPlainLines(words)) >>> 0).toString(36)}`;

/** Some texts as CSV. A last column notes what each cell held, so that an old sheet undoes no later work. */
export const exportTexts = (rows: readonly TextRow[], languages: readonly string[]): Uint8Array =>
  writeTable([
    [...KEYS, ...languages, BASELINE],
    ...rows.map(({ kind, id, field, words }) =>
      [kind, id, field].concat(
        languages.map((language) => words[language] ?? ''),
        languages.map((language) => stampOf(language, words[language])).join(' '),
      ),
    ),
  ]);

/** Whether a table is one of texts, and not one of a kind's definitions. */
export function isTextTable(bytes: Uint8Array, encoding?: string): boolean {
  try {
    const lines = tableText(bytes, encoding).split(/[\r\n]+/, 50);
    return lines.some((line) => {
      const cells = new Set(
        line
          .replaceAll('"', '')
          .split(/[,;\t]/)
          .map(plain),
      );
      return KEYS.every((key) => cells.has(key));
    });
  } catch (error) {
    if (error instanceof ImportError) return false;
    throw error;
  }
}

/** The language of each column that has one, by the column's index. */
function languageColumns(
  { headers }: Table,
  keyColumns: readonly number[],
  languageOf: (header: string) => string | undefined,
  notes: string[],
): Map<number, string> {
  const columns = new Map<number, string>();
  for (const [column, header] of headers.entries()) {
    if (keyColumns.includes(column) || header.trim() === '') continue;
    const language = languageOf(header);
    if (language === undefined)
      notes.push(
        `Column ${letterOf(column)} is left out: "${header}" is not a language tag, such as de or pt-BR.`,
      );
    else if ([...columns.values()].includes(language))
      throw new ImportError(`Column ${letterOf(column)} is a second one for ${language}. Keep one of them.`);
    else columns.set(column, language);
  }
  if (columns.size === 0)
    throw new ImportError('No column is headed by a language tag, such as de or pt-BR.');
  return columns;
}

/**
 * Reads a sheet against the texts as they are now. An empty cell changes nothing, nor does one that is as it was
 * exported. A bad row is named and left out. It throws an `ImportError` if the whole cannot be read.
 */
export function importTexts<Row extends TextRow>(
  bytes: Uint8Array,
  rows: readonly Row[],
  languageOf: (header: string) => string | undefined,
  encoding?: string,
): TextImport<Row> {
  const table = readTable(tableText(bytes, encoding));
  if (table.headers.slice(1).every((header) => header.startsWith(' ')))
    throw new ImportError(
      'A space follows each separator, and would become part of the texts. Take those spaces out.',
    );
  const result: TextImport<Row> = { changes: [], notes: [], problems: [] };
  // The first "id" is the definition's. Another is Indonesian.
  const columnOf = (name: string) => table.headers.findIndex((header) => plain(header) === plain(name));
  const [keyColumns, baselineColumn] = [KEYS.map(columnOf), columnOf(BASELINE)];
  const languages = languageColumns(table, [...keyColumns, baselineColumn], languageOf, result.notes);
  const known = new Map(
    rows.map((row) => [
      KEYS.map((key) => row[key])
        .join(' ')
        .toLowerCase(),
      row,
    ]),
  );
  const seen = new Map<Row, number>();

  for (const { number, cells } of table.rows) {
    const refuse = (reason: string) => void result.problems.push(`Row ${number}: ${reason}`);
    const [kind = '', id = '', field = ''] = keyColumns.map((column) => cells[column]?.trim());
    const row = known.get([kind, id, field].join(' ').toLowerCase());
    const stamps = cells[baselineColumn]?.trim().split(/\s+/) ?? [];
    const isShifted =
      cells.slice(table.headers.length).some((cell) => cell.trim() !== '') ||
      stamps.some((stamp) => !/^([\w-]+:\w+)?$/.test(stamp));
    if (!row)
      refuse(
        kind && id && field ? `${id} in ${kind} has no text "${field}".` : 'it lacks its kind, id or field.',
      );
    else if (isShifted)
      refuse('its cells are out of line with the header. Put a text that has a separator in quotes.');
    else if (seen.has(row)) refuse(`it is left out, since row ${seen.get(row)} is for the same text.`);
    else {
      seen.set(row, number);
      const words: Record<string, string> = {};
      for (const [column, language] of languages) {
        const [cell = '', now] = [cells[column], row.words[language]];
        const exported = stamps.find((stamp) => stamp.startsWith(`${language}:`));
        if (cell.trim() === '' || cell === withPlainLines(now) || exported === stampOf(language, cell))
          continue;
        if (exported === undefined || exported === stampOf(language, now)) words[language] = cell;
        else
          refuse(
            `the ${language} of ${id} was changed both here and in the editor since the export. The editor's ${JSON.stringify(now ?? '')} is kept, not ${JSON.stringify(cell)}.`,
          );
      }
      if (Object.keys(words).length > 0) result.changes.push({ row, number, words });
    }
  }
  return result;
}
