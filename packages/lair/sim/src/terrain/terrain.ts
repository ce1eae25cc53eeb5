import { clamp, distance, type Point } from '../geometry.ts';
import type { Layout, Tile, TileSet } from '../layouts/kinds.ts';
import type { Network } from './costs.ts';
import type { KeptCosts } from './flooding.ts';

/** Stops everything, and sight. */
export const WALL = 1;
/** Stops walkers. */
export const GAP = 2;
/** Stops walkers that are not on the Keeper's side, until they break it. */
export const BREAKABLE = 4;
/** Bounds a chamber. */
export const DOOR = 8;
/** Ends the `explore` phase. */
export const EXIT = 16;
/** Random things may start here. */
export const SCATTER = 32;
/** Nothing can be put here. */
export const SOLID = WALL | GAP | BREAKABLE;

/** A layout's tiles in the form that rules and views read. It is replaced, never changed. */
export interface Terrain {
  /** In tiles. */
  width: number;
  height: number;
  tileSize: number;
  /** Each tile's full id, row by row. */
  tiles: string[];
  flags: Uint8Array;
  /** Whether some square has a speed, or triggers for more than a `slam`. */
  hasRules: boolean;
  /** Caches, filled by the other files of this folder. The lists go by a mover's mask. */
  chambers: Int32Array | undefined;
  fields: (KeptCosts | undefined)[];
  networks: (Network | false | undefined)[];
  ways: (Uint8Array | undefined)[];
  regions: (Int32Array | undefined)[];
}

/** The flags of a tile that is whole. */
export function flagsOf(tile: Tile | undefined): number {
  if (!tile) return WALL;
  if (tile.solid) return tile.hp !== undefined ? BREAKABLE : tile.low ? GAP : WALL;
  return (tile.door ? DOOR : 0) | (tile.exit ? EXIT : 0) || (tile.scatter ? SCATTER : 0);
}

/** Whether a tile does anything to those on it or beside it. */
export const hasRules = (tile: Tile | undefined): boolean =>
  tile !== undefined && (tile.speed !== 1 || tile.triggers.some(({ on }) => on !== 'slam'));

/** A row's characters: by code point, as a legend's keys are. */
export const glyphsOf = (row: string): string[] => Array.from(row);

/** Builds the terrain of a layout. A breakable tile whose `damage` has reached its `hp` is open. `changed` tiles take the place of the layout's. */
export function buildTerrain(
  { rows, legend, tileSize }: Pick<Layout, 'rows' | 'legend' | 'tileSize'>,
  tileSet: TileSet,
  damage: Readonly<Record<string, number>> = {},
  changed: Readonly<Record<string, string>> = {},
): Terrain {
  const grid = rows.map(glyphsOf);
  const width = grid[0]?.length ?? 0;
  const tiles: string[] = [];
  for (const row of grid) for (let x = 0; x < width; x++) tiles.push(legend[row[x] ?? ''] ?? '');
  for (const [index, id] of Object.entries(changed))
    if (Number(index) < tiles.length) tiles[Number(index)] = id;
  const flagsById = new Map([...new Set(tiles)].map((id) => [id, flagsOf(tileSet[id])]));
  const flags = new Uint8Array(tiles.length);
  for (let tile = 0; tile < flags.length; tile++) flags[tile] = flagsById.get(tiles[tile]!)!;
  for (const [key, dealt] of Object.entries(damage)) {
    const index = Number(key);
    if (flags[index] === BREAKABLE && dealt >= (tileSet[tiles[index] ?? '']?.hp ?? 0)) flags[index] = 0;
  }
  return {
    width,
    height: rows.length,
    tileSize,
    tiles,
    flags,
    hasRules: [...flagsById.keys()].some((id) => hasRules(tileSet[id])),
    chambers: undefined,
    fields: [],
    networks: [],
    ways: [],
    regions: [],
  };
}

/** The index of the tile at a position, or -1 outside the layout. */
export function tileAt({ width, height, tileSize }: Terrain, x: number, y: number): number {
  const column = Math.floor(x / tileSize);
  const row = Math.floor(y / tileSize);
  return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : -1;
}

/** A tile's flags. Outside the layout is wall. */
export const flagsOfTile = (terrain: Terrain, tile: number): number =>
  tile < 0 ? WALL : (terrain.flags[tile] ?? WALL);

/** The flags at a position. */
export const flagsAt = (terrain: Terrain, x: number, y: number): number =>
  flagsOfTile(terrain, tileAt(terrain, x, y));

/** The middle of a tile. */
export const centerOf = ({ width, tileSize }: Terrain, tile: number): Point => ({
  x: ((tile % width) + 0.5) * tileSize,
  y: (Math.floor(tile / width) + 0.5) * tileSize,
});

/** The middle of the nearest tile that suits, searching in growing squares. */
export function nearestTile(
  terrain: Terrain,
  from: Point,
  suits: (tile: number) => boolean,
): Point | undefined {
  const { width, height, tileSize } = terrain;
  const column = clamp(Math.floor(from.x / tileSize), 0, width - 1);
  const row = clamp(Math.floor(from.y / tileSize), 0, height - 1);
  let best: Point | undefined;
  let least = Infinity;
  for (let ring = 0; ring < Math.max(width, height) && (ring - 1) * tileSize < least; ring++)
    for (let y = Math.max(0, row - ring); y <= Math.min(height - 1, row + ring); y++) {
      const stride = Math.abs(y - row) === ring ? 1 : 2 * ring;
      for (let x = column - ring; x <= column + ring; x += stride) {
        if (x < 0 || x >= width || !suits(y * width + x)) continue;
        const center = centerOf(terrain, y * width + x);
        if (!best || distance(from, center) < least) [best, least] = [center, distance(from, center)];
      }
    }
  return best;
}

/** The point itself if nothing in `mask` is there, else the nearest tile's middle where that is so. */
export function freePoint(terrain: Terrain, point: Point, mask = SOLID): Point {
  if (!(flagsAt(terrain, point.x, point.y) & mask)) return { x: point.x, y: point.y };
  return nearestTile(terrain, point, (tile) => !(flagsOfTile(terrain, tile) & mask)) ?? centerOf(terrain, 0);
}

/** A rectangle, in pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Whether a point is in a rectangle. Its right and lower edges are outside. */
export const isInside = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** The middle of a rectangle. */
export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The tiles whose middles are in a rectangle or, if there are none, the one under its own. */
export function tilesIn(terrain: Terrain, box: Box): number[] {
  const span = (from: number, size: number, most: number) =>
    [from, from + size].map((edge) => clamp(Math.ceil(edge / terrain.tileSize - 0.5), 0, most)) as [
      number,
      number,
    ];
  const [[left, right], [top, bottom]] = [
    span(box.x, box.width, terrain.width),
    span(box.y, box.height, terrain.height),
  ];
  const tiles: number[] = [];
  for (let row = top; row < bottom; row++)
    for (let column = left; column < right; column++) tiles.push(row * terrain.width + column);
  const { x, y } = middleOf(box);
  return tiles.length > 0 ? tiles : [tileAt(terrain, x, y)].filter((tile) => tile >= 0);
}
