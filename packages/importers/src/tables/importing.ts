import { isFields, takesNumber, type Kind, type Path } from '@lairsmith/packs';
import { abridged, failedImport, ImportError, catchImportError, type Import } from '../result.ts';
import {
  addEdit,
  fileNamed,
  fullId,
  tryEdits,
  wordsOf,
  writtenOf,
  type Edits,
  type Fault,
  type Target,
} from '../target.ts';
import { BASELINE, wasExported, wasShown } from './baseline.ts';
import { cellOf, hasLostPoint, notationOf, valueOf, type Notation } from './cells.ts';
import { columnNamed, headerOf, shapeOf, valueIn, type Column } from './columns.ts';
import { letterOf, plain, readTable, type Table } from './csv.ts';
import { tableText } from './encoding.ts';
import { columnsOf } from './exporting.ts';
import { finishedOf, shownIn, type Shown } from './shown.ts';

/** A cell whose value differs from the pack's. */
interface ChangedCell {
  row: number;
  /** Its place in the table, in words. */
  where: string;
  file: string;
  path: string[];
  id: string;
  column: Column;
  value: unknown;
}

/** Each header's column. The id column, the baseline and those with no header have none. */
function readHeaders(
  { headers }: Table,
  kind: Kind,
  known: Column[],
  problems: string[],
): (Column | undefined)[] {
  const seen = new Map<string, number>();
  return headers.map((header, index) => {
    if (header.trim() === '' || header.trim() === BASELINE) return undefined;
    const column = plain(header) === 'id' ? undefined : columnNamed(header, shapeOf(kind), known);
    const where = `The header of column ${letterOf(index)} ("${header.trim()}")`;
    if (typeof column === 'string') return void problems.push(`${where}: ${column}`);
    const name = column ? headerOf(column) : 'id';
    if (seen.has(name))
      problems.push(`${where}: column ${letterOf(seen.get(name) ?? 0)} is "${name}" already.`);
    seen.set(name, index);
    return column;
  });
}

/** The edit that gives a column a value. Text stays a plain string for as long as it is only English. */
function editFor(written: Record<string, unknown>, column: Column, value: unknown): [string[], unknown] {
  if (!column.isText) return [column.path, value];
  const [path, language = 'en'] = [column.path.slice(0, -1), column.path.at(-1)];
  const text = valueIn(written, { ...column, path, isText: false });
  if (isFields(text)) return [column.path, value];
  return [
    path,
    language === 'en' ? value : { ...(typeof text === 'string' && { en: text }), [language]: value },
  ];
}

/** Notes a value in the copy of an entry, so that a later cell of its row builds on it. */
function remember(
  written: Record<string, unknown>,
  [key = '', ...rest]: string[],
  value: unknown,
): Record<string, unknown> {
  const inner = written[key];
  return {
    ...written,
    [key]: rest.length === 0 ? value : remember(isFields(inner) ? inner : {}, rest, value),
  };
}

function blame(fault: Fault, changes: readonly ChangedCell[]): string {
  const within = (path: Path) =>
    path.every((step, index) => index >= fault.path.length || fault.path[index] === step);
  const inEntry = changes.filter(({ file, path }) => file === fault.file && path[0] === fault.path[0]);
  const cell = fault.path.length > 1 ? inEntry.find(({ path }) => within(path)) : undefined;
  const where =
    cell?.where ??
    (inEntry[0] ? `Row ${inEntry[0].row}` : `${fault.file}:${fault.line}:${fault.column}, after the import`);
  return `${where}: ${wordsOf(fault)}`;
}

/** The value of a cell, or undefined if the user has not changed it. */
function changedValue(
  cell: string,
  column: Column,
  shown: Shown,
  baseline: string,
  notation: Notation,
): unknown {
  const was = String(cellOf(shown.value)).replaceAll(/\r\n?/g, '\n').trim();
  const isAsExported = (value: unknown) =>
    shown.source !== 'written' && wasExported(baseline, column, { ...shown, value });
  if (cell === was || isAsExported(cell)) return undefined;
  if (takesNumber(column.schema) && hasLostPoint(cell, was))
    throw new ImportError(
      `"${cell}" was ${was}, whose point a spreadsheet may have taken for a thousands mark. Write ${was}0, or ${cell}.0 if that is meant.`,
    );
  const value = valueOf(cell, column, notation);
  return cellOf(value) === cellOf(shown.value) || isAsExported(value) ? undefined : value;
}

/** A note for each number that the game does not get as it was typed, since patches come on top of it. */
function patchedNumbers(changes: readonly ChangedCell[], kind: Kind, after: Target): string[] {
  return changes.flatMap(({ where, id, column, value }) => {
    const result = valueIn(finishedOf(after, kind, id), column);
    const isPatched =
      takesNumber(column.schema) && !isFields(value) && value !== null && (result ?? value) !== value;
    return isPatched
      ? `${where}: other patches make ${cellOf(value)} into ${cellOf(result)} in the game.`
      : [];
  });
}

/** Writes a table's changed cells into the pack's definitions of a kind. An empty cell changes nothing. */
export function importTable(
  bytes: Uint8Array,
  kind: Kind,
  target: Target,
  encoding?: string,
): Promise<Import> {
  return catchImportError(async () => {
    const table = readTable(tableText(bytes, encoding));
    const written = writtenOf(target, kind.name);
    const problems: string[] = [];
    const columns = readHeaders(table, kind, columnsOf(target, kind, written), problems);
    if (problems.length > 0) return failedImport(problems);

    const idColumn = table.headers.findIndex((header) => plain(header) === 'id');
    const baselineColumn = table.headers.findIndex((header) => header.trim() === BASELINE);
    const show = shownIn(target, kind);
    const numbers = table.rows.flatMap(({ cells }) =>
      cells.filter((_, index) => takesNumber(columns[index]?.schema ?? {})),
    );
    const notation = notationOf(
      table.separator,
      numbers.map((cell) => cell.trim()),
    );
    const entries = new Map(written.map((entry) => [entry.id, entry]));
    const newFile = fileNamed(target, `${kind.name}.json`);
    const [edits, changes, rowOf]: [Edits, ChangedCell[], Map<string, number>] = [new Map(), [], new Map()];
    // The user may have typed the old value again, or left a cell alone while the pack moved on. Nothing tells which.
    const setBack: string[] = [];

    for (const { number: row, cells } of table.rows) {
      const placeOf = (index: number) =>
        `Row ${row}, column ${letterOf(index)}${table.headers[index]?.trim() ? ` (${table.headers[index].trim()})` : ''}`;
      const name = cells[idColumn]?.trim() ?? '';
      const id = fullId(target, name);
      if (name === '') problems.push(`${placeOf(idColumn)}: the row has no id.`);
      else if (rowOf.has(id))
        problems.push(`${placeOf(idColumn)}: row ${rowOf.get(id)} is "${name}" already.`);
      rowOf.set(id, row);
      const {
        file = newFile,
        key = name.replace(`${target.pack}:`, ''),
        value: original = {},
      } = entries.get(id) ?? {};
      const baseline = cells[baselineColumn] ?? '';
      let value = original;

      for (const [index, raw] of cells.entries()) {
        const [cell, column] = [raw.trim(), columns[index]];
        if (cell === '' || index === idColumn || index === baselineColumn) continue;
        try {
          if (!column) throw new ImportError(`"${cell}" is under no header.`);
          const shown = show({ id, value: original }, column);
          const next = changedValue(cell, column, shown, baseline, notation);
          if (next === undefined || cellOf(next) === cellOf(valueIn(original, column))) continue;
          if (shown.value !== undefined && wasShown(baseline, column, next))
            setBack.push(
              `${placeOf(index)}: the pack had ${cellOf(shown.value)} since the export, and now has ${cellOf(next)} again.`,
            );
          const [path, edited] = editFor(value, column, next);
          value = remember(value, path, edited);
          addEdit(edits, file, [key, ...path], edited);
          changes.push({ row, where: placeOf(index), file, path: [key, ...path], id, column, value: next });
        } catch (error) {
          if (!(error instanceof ImportError)) throw error;
          problems.push(`${placeOf(index)}: ${error.message}`);
        }
      }
    }
    if (problems.length > 0) return failedImport(problems);

    const { files, faults, game } = await tryEdits(target, edits);
    if (faults.length > 0) return failedImport(faults.map((fault) => blame(fault, changes)));
    const rows = new Set(changes.map(({ row }) => row)).size;
    const notes = [
      changes.length === 0
        ? 'No cell differs from the pack.'
        : `Changed ${changes.length} of the cells, in ${rows} of ${table.rows.length} rows: ${[...files.keys()].join(', ')}.`,
      ...setBack,
      ...abridged(patchedNumbers(changes, kind, { ...target, game })),
    ];
    return { files, notes, problems };
  });
}
