import type { Content, Kind } from '@lairsmith/packs';
import { writtenOf, type Target, type Written } from '../target.ts';
import { cellOf, isNumeric } from './cells.ts';
import { columnsIn, headerOf, shapeOf, valueIn, type Column } from './columns.ts';
import { writeTable } from './csv.ts';

const finishedOf = ({ game }: Target, kind: Kind, id: string) => (game.content as Content)[kind.name]?.[id];

/** The columns of all that the pack writes, and of every number that its definitions end up with, in the kind's order. */
export function columnsOf(target: Target, kind: Kind, entries: readonly Written[]): Column[] {
  const shape = shapeOf(kind);
  const all = entries.flatMap(({ id, value }) => [
    ...columnsIn(value, shape),
    ...columnsIn(finishedOf(target, kind, id) ?? {}, shape).filter(({ schema }) => isNumeric(schema)),
  ]);
  const order = Object.keys(shape.properties ?? {});
  const rank = ({ path: [name = ''] }: Column) => (order.includes(name) ? order.indexOf(name) : order.length);
  return [...new Map(all.map((column) => [headerOf(column), column])).values()].sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** What a table shows for a column: what is written, or for a number that is not, the inherited or default one. */
export function shownValue(
  target: Target,
  kind: Kind,
  id: string,
  written: unknown,
  column: Column,
): unknown {
  const value = valueIn(written, column);
  return value === undefined && isNumeric(column.schema)
    ? valueIn(finishedOf(target, kind, id), column)
    : value;
}

/** The pack's definitions and patches of a kind, as CSV. */
export function exportTable(kind: Kind, target: Target): Uint8Array {
  const entries = writtenOf(target, kind.name);
  const columns = columnsOf(target, kind, entries);
  const rows = entries.map(({ id, key, value }) => [
    key,
    ...columns.map((column) => cellOf(shownValue(target, kind, id, value, column))),
  ]);
  return writeTable([['id', ...columns.map(headerOf)], ...rows]);
}
