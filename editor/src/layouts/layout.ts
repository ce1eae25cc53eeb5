import { bareName } from '@lairsmith/core';
import {
  isPlainTile,
  layoutRolesOf,
  withAllowedNumbers,
  type JsonEdit,
  type Kind,
  type LayoutRoles,
  type Point,
} from '@lairsmith/packs';
import { blankValue } from '../definitions/blank.ts';
import type { Library } from '../definitions/library.ts';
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

const SPARE_GLYPHS = '#.+=~o%&*^:;!?abcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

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

/** The first tile that is plain wall or plain floor: of a layout's legend, of its roles, or else of the game. */
export function plainTile(
  { roles, legend }: Pick<Layout, 'roles' | 'legend'>,
  solid: boolean,
  library: Library,
): string {
  // Other packs' tiles first: the base game's are the plainest.
  const all = library.usable(roles.tiles).toSorted((a, b) => Number(b.isForeign) - Number(a.isForeign));
  const liked = [...Object.values(legend), solid ? roles.grid.wall : roles.grid.floor];
  const suiting = [...liked.flatMap((id) => all.find((tile) => tile.id === id) ?? []), ...all].filter(
    ({ value }) => (value.solid === true) === solid,
  );
  return (
    (suiting.find(({ kind, value }) => isPlainTile(kind.schema, value)) ?? suiting[0] ?? all[0])?.id ?? ''
  );
}

/** Finds a tile's character in a legend, or adds one that suits it. */
export function glyphFor(
  { roles }: Layout,
  legend: Layout['legend'],
  tile: string,
  library: Library,
): string {
  const known = Object.keys(legend).find((glyph) => legend[glyph] === tile);
  if (known !== undefined) return known;
  const wished = [
    asString(library.get(roles.tiles, tile)?.inGame.glyph) ?? '',
    bareName(tile).charAt(0),
    ...SPARE_GLYPHS.split(''),
  ];
  const free = wished.find((glyph) => /^[!#-[\]-~]$/.test(glyph) && !Object.hasOwn(legend, glyph));
  const glyph = free ?? String.fromCodePoint(0x100 + Object.keys(legend).length);
  legend[glyph] = tile;
  return glyph;
}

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

/** For a kind with a tile grid, an empty room with a wall around it. What it must have stands in the middle. */
export function blankLayout(kind: Kind, library: Library): Fields | undefined {
  const roles = layoutRolesOf(kind);
  if (!roles) return undefined;
  const { grid, defaultTileSize: size, markers } = roles;
  const [width, height] = [14, 16];
  const inner = `#${'.'.repeat(width - 2)}#`;
  const tile = (solid: boolean) => plainTile({ roles, legend: {} }, solid, library);
  const needed = markers
    .filter(({ isRequired }) => isRequired)
    .map(({ key, item, sort }, index) => {
      const [x, y] = [(width / 2 - index) * size, (height / 2) * size];
      const place =
        sort === 'area' ? { x, y, width: size, height: size } : { x: x + size / 2, y: y + size / 2 };
      return [key, { ...asFields(blankValue(item, library)), ...withAllowedNumbers(item, place) }] as const;
    });
  return {
    ...(typeof grid.tileSize === 'string' &&
      kind.schema.properties?.[grid.tileSize]?.default === undefined && { [grid.tileSize]: size }),
    [grid.legend]: { '#': tile(true), '.': tile(false) },
    [grid.rows]: Array.from({ length: height }, (_, y) =>
      y === 0 || y === height - 1 ? '#'.repeat(width) : inner,
    ),
    ...Object.fromEntries(needed),
  };
}
