import { takesNumber, type Kind } from '@lairsmith/packs';
import { writtenOf, type Target, type Written } from '../target.ts';
import { BASELINE, baselineCell, noteOf } from './baseline.ts';
import { cellOf } from './cells.ts';
import { columnsIn, headerOf, shapeOf, type Column } from './columns.ts';
import { writeTable } from './csv.ts';
import { finishedOf, shownIn } from './shown.ts';

/** The columns of all that the pack writes, and of the name and every number that its definitions end up with, in the kind's order. */
export function columnsOf(target: Target, kind: Kind, entries: readonly Written[]): Column[] {
  const shape = shapeOf(kind);
  const all = entries.flatMap(({ id, value }) => [
    ...columnsIn(value, shape),
    ...columnsIn(finishedOf(target, kind, id) ?? {}, shape).filter(
      (column) => takesNumber(column.schema) || headerOf(column) === 'name',
    ),
  ]);
  const order = Object.keys(shape.properties ?? {});
  const rank = ({ path: [name = ''] }: Column) => (order.includes(name) ? order.indexOf(name) : order.length);
  return [...new Map(all.map((column) => [headerOf(column), column])).values()].sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** The pack's definitions and patches of a kind, as CSV. */
export function exportTable(kind: Kind, target: Target): Uint8Array {
  const entries = writtenOf(target, kind.name);
  const columns = columnsOf(target, kind, entries);
  const show = shownIn(target, kind);
  const rows = entries.map((entry) => {
    const cells = columns.map((column) => ({ column, shown: show(entry, column) }));
    return [
      entry.key,
      ...cells.map(({ shown }) => cellOf(shown.value)),
      baselineCell(cells.map(({ column, shown }) => noteOf(column, shown))),
    ];
  });
  return writeTable([['id', ...columns.map(headerOf), BASELINE], ...rows]);
}
