import type { JsonEdit } from '@lairsmith/packs';
import type { Layout, Placement, Point } from '@lair/sim';
import type { Library } from '../definitions/library.ts';
import { bareName } from '../definitions/names.ts';
import { asFields, asList, asNumber, asString, type Fields } from '../definitions/plain.ts';

/** A tile's column and row. */
export type Cell = Point;

/** A rectangle of tiles, by its first and last columns and rows. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A layout whose every field has its type, whatever the text holds, with its size in tiles. */
export interface Sheet extends Layout {
  width: number;
  height: number;
}

const SPARE_GLYPHS = '#.+=~o%&*^:;!?abcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

const pointOf = (value: unknown) => ({ x: asNumber(asFields(value).x), y: asNumber(asFields(value).y) });

/** Reads a layout that may be unfinished or wrong. */
export function sheetOf(value: unknown): Sheet {
  const fields = asFields(value);
  const rows = asList(fields.rows).map((row) => asString(row) ?? '');
  return {
    rows,
    width: Array.from(rows[0] ?? '').length,
    height: rows.length,
    tileSize: Math.max(1, asNumber(fields.tileSize, 25)),
    legend: Object.fromEntries(
      Object.entries(asFields(fields.legend)).map(([glyph, id]) => [glyph, String(id)]),
    ),
    crystalPositions: asList(fields.crystalPositions).map(pointOf),
    keeperStart: fields.keeperStart ? pointOf(fields.keeperStart) : undefined,
    entrances: asList(fields.entrances).map((entrance) => ({
      id: asString(asFields(entrance).id),
      ...pointOf(entrance),
      waypoints: asList(asFields(entrance).waypoints).map(pointOf),
    })),
    placements: asList(fields.placements).map((placed): Placement => ({
      ...asFields(placed),
      ...pointOf(placed),
    })),
  };
}

/** The tile at a position in pixels. */
export const cellAt = ({ tileSize }: Sheet, { x, y }: Point): Cell => ({
  x: Math.floor(x / tileSize),
  y: Math.floor(y / tileSize),
});

/** The rectangle with two cells as its corners. */
export const areaBetween = (a: Cell, b: Cell): Area => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});

/** Whether a cell is in a rectangle. */
export const contains = (area: Area, { x, y }: Cell): boolean =>
  x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;

/** The whole of a sheet. */
export const boundsOf = ({ width, height }: Sheet): Area => ({
  left: 0,
  top: 0,
  right: width - 1,
  bottom: height - 1,
});

/** The size of a sheet in pixels. */
export const extentOf = ({ width, height, tileSize }: Sheet): Point => ({
  x: width * tileSize,
  y: height * tileSize,
});

/** The full id of the tile in a cell. */
export const tileIn = ({ rows, legend }: Sheet, { x, y }: Cell): string | undefined =>
  legend[Array.from(rows[y] ?? '')[x] ?? ''];

/** The first tile of a layout's legend, or else of the game, that is plain wall or plain floor. */
export function plainTile(library: Library, solid: boolean, legend: Sheet['legend'] = {}): string {
  const isPlain = (id: string) => {
    const tile = library.get('tiles', id);
    const { low, hp, door, exit, scatter } = tile?.value ?? {};
    return (
      tile?.value.solid === solid &&
      !tile.isTemplate &&
      !tile.isRemoved &&
      !(low || hp || door || exit) &&
      (solid || scatter)
    );
  };
  // Other packs' tiles first: the base game's are the plainest.
  const all = library
    .ids('tiles')
    .toSorted(
      (a, b) => Number(library.get('tiles', b)?.isForeign) - Number(library.get('tiles', a)?.isForeign),
    );
  return [...Object.values(legend), ...all].find(isPlain) ?? all[0] ?? '';
}

/** Finds a tile's character in a legend, or adds one that suits it. */
export function glyphFor(legend: Sheet['legend'], tile: string, library: Library): string {
  const known = Object.keys(legend).find((glyph) => legend[glyph] === tile);
  if (known !== undefined) return known;
  const wished = [
    asString(library.get('tiles', tile)?.value.glyph) ?? '',
    bareName(tile).charAt(0),
    ...SPARE_GLYPHS.split(''),
  ];
  const free = wished.find((glyph) => /^[!#-[\]-~]$/.test(glyph) && !Object.hasOwn(legend, glyph));
  const glyph = free ?? String.fromCodePoint(0x100 + Object.keys(legend).length);
  legend[glyph] = tile;
  return glyph;
}

/** A cell and the tile to put there. */
export interface Dab extends Cell {
  tile: string;
}

/** The edits that give a sheet other rows, and the legend that they need. */
export const rowEdits = (sheet: Sheet, rows: readonly string[], legend: Sheet['legend']): JsonEdit[] => [
  ...Object.entries(legend)
    .filter(([glyph]) => !Object.hasOwn(sheet.legend, glyph))
    .map(([glyph, value]): JsonEdit => ({ op: 'set', path: ['legend', glyph], value })),
  { op: 'set', path: ['rows'], value: rows },
];

/** The edits that paint some cells. Those outside the sheet are passed over. */
export function paint(sheet: Sheet, dabs: Iterable<Dab>, library: Library): JsonEdit[] {
  const legend = { ...sheet.legend };
  const glyphs = new Map<string, string>();
  const touched = new Map<number, string[]>();
  const bounds = boundsOf(sheet);
  for (const dab of dabs) {
    if (!contains(bounds, dab)) continue;
    const row = touched.get(dab.y) ?? Array.from(sheet.rows[dab.y] ?? '');
    touched.set(dab.y, row);
    if (legend[row[dab.x] ?? ''] === dab.tile) continue;
    const glyph = glyphs.get(dab.tile) ?? glyphFor(legend, dab.tile, library);
    glyphs.set(dab.tile, glyph);
    while (row.length < dab.x) row.push(glyph);
    row[dab.x] = glyph;
  }
  return rowEdits(
    sheet,
    sheet.rows.map((row, y) => touched.get(y)?.join('') ?? row),
    legend,
  );
}

/** The edits that paint whole rectangles, a row at a time. What is outside the sheet is passed over. */
export function paintAreas(sheet: Sheet, areas: readonly Area[], tile: string, library: Library): JsonEdit[] {
  const legend = { ...sheet.legend };
  const rows = [...sheet.rows];
  for (const area of areas) {
    const [left, right] = [Math.max(0, area.left), Math.min(sheet.width - 1, area.right)];
    for (let y = Math.max(0, area.top); left <= right && y <= Math.min(sheet.height - 1, area.bottom); y++) {
      const [row, glyph] = [Array.from(rows[y] ?? ''), glyphFor(legend, tile, library)];
      while (row.length < left) row.push(glyph);
      for (let x = left; x <= right; x++) if (legend[row[x] ?? ''] !== tile) row[x] = glyph;
      rows[y] = row.join('');
    }
  }
  return rowEdits(sheet, rows, legend);
}

/** An empty room with a wall around it. */
export function blankLayout(library: Library): Fields {
  const [width, height] = [14, 16];
  const inner = `#${'.'.repeat(width - 2)}#`;
  return {
    legend: { '#': plainTile(library, true), '.': plainTile(library, false) },
    rows: Array.from({ length: height }, (_, y) => (y === 0 || y === height - 1 ? '#'.repeat(width) : inner)),
  };
}
