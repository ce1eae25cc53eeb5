import { bareName } from '@lairsmith/core';
import { isPlainTile, type FieldSchema, type LayoutRoles, type Point } from '@lairsmith/packs';
import { ImportError } from '../result.ts';

/** Where Unicode's block characters start, which serve once the letters are taken. */
const BLOCKS = 0x2588;

/** The tiles of a game, and the two that a map is made of. */
export interface Palette {
  wall: string;
  floor: string;
  /** The full ids of all. */
  tiles: readonly string[];
  /** The character that a tile is best written as. */
  glyphOf(tile: string): string;
  isSolid: (tile: string | undefined) => boolean;
}

/** A layout's tiles. */
export interface Ground {
  legend: Record<string, string>;
  rows: string[];
}

/** The wall and the floor that the roles name, or else the plainest that the game has. */
export function paletteOf(
  { grid }: LayoutRoles,
  tiles: Readonly<Record<string, object>>,
  shape: FieldSchema,
): Palette {
  const isSolid = (id = '') => !tiles[id] || Reflect.get(tiles[id], 'solid') === true;
  const choose = (named: string | undefined, solid: boolean) => {
    if (named !== undefined && !tiles[named])
      throw new ImportError(
        `The pack must require "${named.split(':')[0]}", whose wall and floor a map is made of.`,
      );
    const suiting = Object.entries(tiles).filter(([id]) => isSolid(id) === solid);
    const tile = named ?? (suiting.find(([, value]) => isPlainTile(shape, value)) ?? suiting[0])?.[0];
    if (tile !== undefined) return tile;
    throw new ImportError(
      `A map is made of walls and floor, and there is no tile that is ${solid ? '' : 'not '}solid.`,
    );
  };
  const [wall, floor] = [choose(grid.wall, true), choose(grid.floor, false)];
  const glyphOf = (id: string) => {
    const own: unknown = Reflect.get(tiles[id] ?? {}, 'glyph');
    return id === wall ? '#' : id === floor ? '.' : typeof own === 'string' ? own : bareName(id);
  };
  return { wall, floor, tiles: Object.keys(tiles), glyphOf, isSolid };
}

/** Paints a map's tiles over the old ground, which has moved by `shift` tiles. `earlier` are those that the map gave last time. */
export function paint(
  tiles: readonly string[][],
  old: Partial<Ground>,
  shift: Point,
  earlier: readonly string[],
  palette: Palette,
): Ground {
  const legend = { ...old.legend };
  const glyphs = new Map<string, string>();
  for (const tile of new Set([palette.wall, palette.floor, ...tiles.flat()])) {
    const isFree = (glyph: string) => !Object.hasOwn(legend, glyph);
    let glyph =
      Object.keys(legend).find((key) => legend[key] === tile) ??
      Array.from(`${palette.glyphOf(tile)}WXYZwxyz0123456789`).find(isFree);
    for (let code = BLOCKS; glyph === undefined; code++) glyph = [String.fromCodePoint(code)].find(isFree);
    legend[glyph] = tile;
    glyphs.set(tile, glyph);
  }
  const fromMap = new Set([palette.wall, palette.floor, ...earlier]);
  const before = old.rows?.map((row) => Array.from(row)) ?? [];
  const glyphAt = (wanted: string, x: number, y: number) => {
    const was = before[y - shift.y]?.[x - shift.x];
    const tile = legend[was ?? ''] ?? '';
    // What was painted here stays, as long as it agrees with the map on whether there is a wall.
    const agrees = wanted === palette.floor || palette.isSolid(tile) === palette.isSolid(wanted);
    return was !== undefined && (tile === wanted || (agrees && !fromMap.has(tile)))
      ? was
      : glyphs.get(wanted);
  };
  return { legend, rows: tiles.map((row, y) => row.map((tile, x) => glyphAt(tile, x, y)).join('')) };
}

/** Gives a function from a position to itself if it is on floor, and else to the middle of the nearest floor. */
export function floorFinder(
  { rows, legend }: Ground,
  tileSize: number,
  palette: Palette,
): (from: Point) => Point {
  const isOpen = rows.map((row) => Array.from(row, (glyph) => !palette.isSolid(legend[glyph])));
  const middleOf = (x: number, y: number) => ({ x: (x + 0.5) * tileSize, y: (y + 0.5) * tileSize });
  return (from) => {
    const [column, row] = [Math.floor(from.x / tileSize), Math.floor(from.y / tileSize)];
    if (isOpen[row]?.[column]) return { x: from.x, y: from.y };
    let best = { point: middleOf(0, 0), distance: Infinity, ring: Infinity };
    for (const [y, cells] of isOpen.entries())
      for (let x = cells.indexOf(true); x >= 0; x = cells.indexOf(true, x + 1)) {
        const point = middleOf(x, y);
        const distance = (point.x - from.x) ** 2 + (point.y - from.y) ** 2;
        // Of two that are as near, the one fewer steps away wins.
        const ring = Math.max(Math.abs(x - column), Math.abs(y - row));
        if (distance < best.distance || (distance === best.distance && ring < best.ring))
          best = { point, distance, ring };
      }
    return best.point;
  };
}
