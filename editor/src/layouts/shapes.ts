import type { GridSize } from '@lairsmith/core';
import type { Region, Cell, Layout } from './layout.ts';

/** The cells of a straight line, both ends included. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) =>
    Math.round(start + ((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** Where a line ends: as wished, or level or upright if it is kept straight. */
export function lineEnd(from: Cell, to: Cell, isStraight: boolean): Cell {
  const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  return isStraight ? { x: isLevel ? to.x : from.x, y: isLevel ? from.y : to.y } : to;
}

/** The cells of a rectangle that lie on a grid: all of them, or only its edge. */
export function cellsOf(layout: GridSize, { left, top, right, bottom }: Region, isHollow = false): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.max(0, top); y <= Math.min(layout.height - 1, bottom); y++) {
    for (let x = Math.max(0, left); x <= Math.min(layout.width - 1, right); x++) {
      if (!isHollow || x === left || x === right || y === top || y === bottom) cells.push({ x, y });
    }
  }
  return cells;
}

/** The cells that join a cell, side to side, and hold the same tile. */
export const floodFrom = ({ rows, legend }: Layout, start: Cell): Cell[] =>
  floodOf(
    rows.map((row) => Array.from(row, (glyph) => legend[glyph] ?? glyph)),
    start,
  );

/** The cells of a grid that join one and hold the same word. It uses the grid up. */
export function floodOf(grid: (string | undefined)[][], start: Cell): Cell[] {
  const tile = grid[start.y]?.[start.x];
  const found: Cell[] = [];
  const reach = (x: number, y: number) => {
    const row = grid[y];
    if (tile === undefined || !row || row[x] !== tile) return;
    row[x] = undefined;
    found.push({ x, y });
  };
  reach(start.x, start.y);
  for (const { x, y } of found) {
    reach(x + 1, y);
    reach(x - 1, y);
    reach(x, y + 1);
    reach(x, y - 1);
  }
  return found;
}

/** Which ways painting is mirrored. */
export interface Mirror {
  x: boolean;
  y: boolean;
}

/** Points with their mirror images, where `extent` is the sum of any point and its image. */
export function mirrored<Item extends Cell>(points: readonly Item[], mirror: Mirror, extent: Cell): Item[] {
  const across = (items: readonly Item[], axis: 'x' | 'y') =>
    mirror[axis]
      ? [
          ...items,
          ...items
            .filter((item) => Math.abs(extent[axis] - 2 * item[axis]) >= 1)
            .map((item) => ({ ...item, [axis]: extent[axis] - item[axis] })),
        ]
      : [...items];
  return across(across(points, 'x'), 'y');
}

/** A rectangle with its mirror images. */
export function mirroredRegions(region: Region, mirror: Mirror, { width, height }: Layout): Region[] {
  const across = { ...region, left: width - 1 - region.right, right: width - 1 - region.left };
  const level = mirror.x ? [region, across] : [region];
  const below = level.map((one) => ({ ...one, top: height - 1 - one.bottom, bottom: height - 1 - one.top }));
  return mirror.y ? [...level, ...below] : level;
}
