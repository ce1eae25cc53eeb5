// Which frame a tile shows, by its place and its neighbors.
import { frameCountOf } from '@lairsmith/packs';
import { frameOf, type Frames } from './frames.ts';

/** A grid's size in tiles. Its tiles are numbered row by row. */
export interface GridSize {
  width: number;
  height: number;
}

/** How many pieces a joining tile has: by its four sides alone, or by its corners too. */
export const PIECE_COUNTS = { sides: 16, corners: 47 } as const;

/** A tile's neighbors, each with its step across and down, and its number in a mask. */
export const NEIGHBORS = [
  { name: 'north', x: 0, y: -1, bit: 1 },
  { name: 'east', x: 1, y: 0, bit: 2 },
  { name: 'south', x: 0, y: 1, bit: 4 },
  { name: 'west', x: -1, y: 0, bit: 8 },
  { name: 'northeast', x: 1, y: -1, bit: 16 },
  { name: 'southeast', x: 1, y: 1, bit: 32 },
  { name: 'southwest', x: -1, y: 1, bit: 64 },
  { name: 'northwest', x: -1, y: -1, bit: 128 },
] as const;

const SIDES = NEIGHBORS.slice(0, 4);

/** A corner counts only if both sides next to it are joined. */
function withoutLoneCorners(mask: number): number {
  const sides = mask & 15;
  const nextSides = ((sides >> 1) | (sides << 3)) & 15;
  return sides | (mask & ((sides & nextSides) << 4));
}

/** The mask of each of the 47 pieces, in rising order. The first 16 have no corner, and are the 16 pieces. */
export const PIECE_MASKS: readonly number[] = Array.from({ length: 256 }, (_, mask) => mask).filter(
  (mask) => withoutLoneCorners(mask) === mask,
);

/** The neighbors that a piece joins. Among 16 pieces, corners do not matter and none is listed. */
export const neighborsOfPiece = (piece: number): (typeof NEIGHBORS)[number][] =>
  NEIGHBORS.filter(({ bit }) => (PIECE_MASKS[piece] ?? 0) & bit);

/** The sum of north 1, east 2, south 4 and west 8, for each of a tile's neighbors that passes a test. */
export function joinMask(
  { width, height }: GridSize,
  tile: number,
  joins: (neighbor: number) => boolean,
  neighbors: readonly (typeof NEIGHBORS)[number][] = SIDES,
): number {
  let mask = 0;
  for (const { x, y, bit } of neighbors) {
    const [column, row] = [(tile % width) + x, Math.floor(tile / width) + y];
    if (column >= 0 && column < width && row >= 0 && row < height && joins(row * width + column)) mask |= bit;
  }
  return mask;
}

function variantOf(sprite: Frames, tile: number): number {
  const mixed = Math.imul(tile + 1, 0x9e3779b1);
  const roll = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
  const { variants } = sprite;
  if (!variants) return roll % frameCountOf(sprite);
  let left = (roll / 2 ** 16) * variants.reduce((sum, { weight }) => sum + weight, 0);
  return (variants.find(({ weight }) => (left -= weight) < 0) ?? variants[0])?.frame ?? 0;
}

/** The frame that a sprite shows on a tile. `hasIt` says whether another tile has the same sprite. */
export function tileFrameOf(
  sprite: Frames,
  grid: GridSize,
  tile: number,
  hasIt: (neighbor: number) => boolean,
): number {
  const { tiling, pieces } = sprite;
  if (tiling === 'single') return frameOf(sprite, 'idle', 0);
  if (tiling === 'vary') return variantOf(sprite, tile);
  const piece =
    pieces?.length === PIECE_COUNTS.corners
      ? PIECE_MASKS.indexOf(withoutLoneCorners(joinMask(grid, tile, hasIt, NEIGHBORS)))
      : joinMask(grid, tile, hasIt);
  return pieces?.[piece] ?? piece;
}
