// A cell that the pack does not write may change under a sheet: its parent is edited, or an import edits that.
// So an export notes what its cells showed, and an import leaves alone such cells that still show it.
import { cellOf } from './cells.ts';
import { headerOf, type Column } from './columns.ts';
import type { Shown } from './shown.ts';

/** The header of the column that holds the notes. */
export const BASELINE = '(as exported)';

const SIGNS = { inherited: '=', computed: '~', written: ':' };
/** With no separator or quote in it, the cell is safe from a tool that splits rows carelessly. */
const escape = (text: string) => text.replaceAll(/[%|,;"\t\r\n]/g, encodeURIComponent);

/** The note for a cell that shows this, or nothing for an empty one. */
export const noteOf = (column: Column, { value, source }: Shown): string | undefined =>
  value === undefined ? undefined : `${headerOf(column)}${SIGNS[source]}${escape(String(cellOf(value)))}`;

/** A row's notes as one cell. */
export const baselineCell = (notes: readonly (string | undefined)[]): string =>
  notes.filter(Boolean).join('|');

/** Whether a row's notes say that a cell was exported with this value, from this source. */
export const wasExported = (baseline: string, column: Column, shown: Shown): boolean =>
  baseline.split('|').includes(noteOf(column, shown) ?? '|');

/** Whether a row's notes say that a cell was exported with this value, from any source. */
export const wasShown = (baseline: string, column: Column, value: unknown): boolean =>
  (['inherited', 'computed', 'written'] as const).some((source) =>
    wasExported(baseline, column, { value, source }),
  );
