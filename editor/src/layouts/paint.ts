import type { JsonEdit } from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import { boundsOf, contains, type Cell, type Layout, type Region } from './layout.ts';
import { glyphFor } from './legend.ts';

/** A cell and the tile to put there. */
export interface PaintedCell extends Cell {
  tile: string;
}

/** The edits that give a layout other rows, and the legend that they need. */
export const rowEdits = (layout: Layout, rows: readonly string[], legend: Layout['legend']): JsonEdit[] => [
  ...Object.entries(legend)
    .filter(([glyph]) => !Object.hasOwn(layout.legend, glyph))
    .map(([glyph, value]): JsonEdit => ({ op: 'set', path: [layout.roles.grid.legend, glyph], value })),
  { op: 'set', path: [layout.roles.grid.rows], value: rows },
];

/** The edits that paint some cells. Those outside the layout are passed over. */
export function paint(layout: Layout, cells: Iterable<PaintedCell>, library: Library): JsonEdit[] {
  const legend = { ...layout.legend };
  const glyphs = new Map<string, string>();
  const touched = new Map<number, string[]>();
  const bounds = boundsOf(layout);
  for (const painted of cells) {
    if (!contains(bounds, painted)) continue;
    const row = touched.get(painted.y) ?? Array.from(layout.rows[painted.y] ?? '');
    touched.set(painted.y, row);
    if (legend[row[painted.x] ?? ''] === painted.tile) continue;
    const glyph = glyphs.get(painted.tile) ?? glyphFor(layout, legend, painted.tile, library);
    glyphs.set(painted.tile, glyph);
    while (row.length < painted.x) row.push(glyph);
    row[painted.x] = glyph;
  }
  return rowEdits(
    layout,
    layout.rows.map((row, y) => touched.get(y)?.join('') ?? row),
    legend,
  );
}

/** The edits that paint whole rectangles, a row at a time. What is outside the layout is passed over. */
export function paintRegions(
  layout: Layout,
  regions: readonly Region[],
  tile: string,
  library: Library,
): JsonEdit[] {
  const legend = { ...layout.legend };
  const rows = [...layout.rows];
  for (const region of regions) {
    const [left, right] = [Math.max(0, region.left), Math.min(layout.width - 1, region.right)];
    for (
      let y = Math.max(0, region.top);
      left <= right && y <= Math.min(layout.height - 1, region.bottom);
      y++
    ) {
      const [row, glyph] = [Array.from(rows[y] ?? ''), glyphFor(layout, legend, tile, library)];
      while (row.length < left) row.push(glyph);
      for (let x = left; x <= right; x++) if (legend[row[x] ?? ''] !== tile) row[x] = glyph;
      rows[y] = row.join('');
    }
  }
  return rowEdits(layout, rows, legend);
}
