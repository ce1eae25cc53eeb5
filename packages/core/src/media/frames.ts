// Which frame is shown. The editor and the games all ask here, so that they draw alike.
import type { Frames } from './sprites.ts';

/** The frames of a sprite in a state. */
export const animationOf = (
  { animations }: Pick<Frames, 'animations'>,
  state: string,
): Frames['animations'][string] =>
  (Object.hasOwn(animations, state) ? animations[state] : animations.idle) ?? { frames: [0], fps: 0 };

/** The frame that a sprite shows in a state, so many seconds into it. */
export function frameOf(sprite: Pick<Frames, 'animations'>, state: string, seconds: number): number {
  const { frames, fps } = animationOf(sprite, state);
  return frames[Math.floor(seconds * fps) % frames.length] ?? 0;
}

/** A grid's size in tiles. Its tiles are numbered row by row. */
export interface GridSize {
  width: number;
  height: number;
}

/** The sum of north 1, east 2, south 4 and west 8, for each of a tile's neighbors that passes a test. */
export function joinMask(
  { width, height }: GridSize,
  tile: number,
  joins: (neighbor: number) => boolean,
): number {
  const [column, row] = [tile % width, Math.floor(tile / width)];
  const sides = [
    row > 0 && joins(tile - width),
    column < width - 1 && joins(tile + 1),
    row < height - 1 && joins(tile + width),
    column > 0 && joins(tile - 1),
  ];
  return sides.reduce((mask, joined, side) => (joined ? mask | (1 << side) : mask), 0);
}

/** The frame that a sprite shows on a tile. `hasIt` says whether another tile has the same sprite. */
export function tileFrameOf(
  sprite: Frames,
  grid: GridSize,
  tile: number,
  hasIt: (neighbor: number) => boolean,
): number {
  if (sprite.tiling === 'join') return joinMask(grid, tile, hasIt);
  if (sprite.tiling === 'single') return frameOf(sprite, 'idle', 0);
  const mixed = Math.imul(tile + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % (sprite.columns * sprite.rows);
}
