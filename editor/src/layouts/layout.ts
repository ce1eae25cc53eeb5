import type { JsonEdit, LayoutRoles, Point } from '@lairsmith/packs';
import { asFields, asList, asNumber, asString, edited, type Fields } from '../definitions/plain.ts';

/** A tile's column and row. */
export type Cell = Point;

/** A rectangle of tiles, by its first and last columns and rows. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A definition of a kind that has a tile grid. The grid has its types, whatever the text holds. */
export interface Layout {
  roles: LayoutRoles;
  value: Fields;
  rows: readonly string[];
  legend: Record<string, string>;
  /** In pixels. */
  tileSize: number;
  /** In tiles. */
  width: number;
  height: number;
}

/** Reads a layout that may be unfinished or wrong. */
export function layoutOf(roles: LayoutRoles, definition: unknown): Layout {
  const [{ grid }, value] = [roles, asFields(definition)];
  const rows = asList(value[grid.rows]).map((row) => asString(row) ?? '');
  const legend = Object.entries(asFields(value[grid.legend])).map(
    ([glyph, id]) => [glyph, String(id)] as const,
  );
  const tileSize = typeof grid.tileSize === 'number' ? grid.tileSize : value[grid.tileSize];
  return {
    roles,
    value,
    rows,
    legend: Object.fromEntries(legend),
    tileSize: Math.max(1, asNumber(tileSize, roles.defaultTileSize)),
    width: Array.from(rows[0] ?? '').length,
    height: rows.length,
  };
}

/** What edits make of a layout. */
export const withEdits = ({ roles, value }: Layout, edits: readonly JsonEdit[]): Layout =>
  layoutOf(roles, edited(value, edits));

/** The tile at a position in pixels. */
export const cellAt = ({ tileSize }: Layout, { x, y }: Point): Cell => ({
  x: Math.floor(x / tileSize),
  y: Math.floor(y / tileSize),
});

/** The rectangle with two cells as its corners. */
export const regionBetween = (a: Cell, b: Cell): Region => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});

/** Whether a cell is in a rectangle. */
export const contains = (region: Region, { x, y }: Cell): boolean =>
  x >= region.left && x <= region.right && y >= region.top && y <= region.bottom;

/** The whole of a layout. */
export const boundsOf = ({ width, height }: Layout): Region => ({
  left: 0,
  top: 0,
  right: width - 1,
  bottom: height - 1,
});

/** The size of a layout in pixels. */
export const extentOf = ({ width, height, tileSize }: Layout): Point => ({
  x: width * tileSize,
  y: height * tileSize,
});

/** The full id of the tile in a cell. */
export const tileIn = ({ rows, legend }: Layout, { x, y }: Cell): string | undefined =>
  legend[Array.from(rows[y] ?? '')[x] ?? ''];
