// A layout's outer wall, which can stay at the edge when the layout's size changes.
import type { Library } from '../definitions/library.ts';
import type { Layout } from './layout.ts';

/** The character that most of each edge has, where that is solid: the first and the last along each axis. */
export type OuterWall = Record<'x' | 'y', readonly (string | undefined)[]>;

/** No edge is walled. */
export const NO_WALL: OuterWall = { x: [], y: [] };

/** The wall round a layout. */
export function outerWallOf({ rows, legend, roles }: Layout, library: Library): OuterWall {
  const grid = rows.map((row) => Array.from(row));
  const wallOf = (edge: readonly string[] = []) => {
    const solid = edge.filter((glyph) => library.get(roles.tiles, legend[glyph] ?? '')?.inGame.solid);
    const countOf = (glyph: string) => solid.filter((other) => other === glyph).length;
    const [commonest] = [...new Set(solid)].toSorted((a, b) => countOf(b) - countOf(a));
    return 2 * solid.length > edge.length ? commonest : undefined;
  };
  return {
    x: [0, -1].map((end) => wallOf(grid.map((row) => row.at(end) ?? ''))),
    y: [0, -1].map((end) => wallOf(grid.at(end))),
  };
}

/** For each column or row after a resize: the old one that it shows, if any, and the wall that it is. */
export function linesAfter(
  [first, last]: OuterWall['x'],
  before: number,
  after: number,
  shift: number,
): { from?: number; wall?: string }[] {
  return Array.from({ length: after }, (_, line) => {
    if (first && line === 0) return { from: 0, wall: first };
    if (last && line === after - 1) return { from: before - 1, wall: last };
    const from = line - shift;
    return from < (first ? 1 : 0) || from >= before - (last ? 1 : 0) ? {} : { from };
  });
}
