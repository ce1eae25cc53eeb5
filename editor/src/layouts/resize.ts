import type { JsonEdit, Point } from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import { areaWithin } from './areas.ts';
import { shiftDecoration } from './decoration/regions.ts';
import { floorOf } from './ground.ts';
import { glyphFor } from './legend.ts';
import { markersOf, moveMarker, type Marker } from './markers.ts';
import { boundsOf, cellAt, contains, type Cell, type Layout } from './layout.ts';
import { linesAfter, NO_WALL, outerWallOf } from './outer-wall.ts';
import { rowEdits } from './paint.ts';

/** The middle of each tile that can be stood on. */
const openSpots = ({ roles, rows, legend, tileSize }: Layout, library: Library): Point[] =>
  rows.flatMap((row, y) =>
    Array.from(row).flatMap((glyph, x) =>
      library.get(roles.tiles, legend[glyph] ?? '')?.inGame.solid
        ? []
        : { x: (x + 0.5) * tileSize, y: (y + 0.5) * tileSize },
    ),
  );

/**
 * The edits that give a layout another size. `anchor` says, from 0 to 1 on each axis, which part stays put.
 * Things on the part that is cut off go to the nearest free floor, and `broughtIn` counts them. With `keepsWall`, the outer wall moves to the new edge.
 */
export function resize(
  layout: Layout,
  size: Cell,
  anchor: Point,
  library: Library,
  keepsWall = false,
): { edits: JsonEdit[]; broughtIn: number } {
  const by = {
    x: Math.trunc((size.x - layout.width) * anchor.x),
    y: Math.trunc((size.y - layout.height) * anchor.y),
  };
  const legend = { ...layout.legend };
  let filler: string | undefined;
  const wall = keepsWall && Math.min(size.x, size.y) > 2 ? outerWallOf(layout, library) : NO_WALL;
  const lines = {
    x: linesAfter(wall.x, layout.width, size.x, by.x),
    y: linesAfter(wall.y, layout.height, size.y, by.y),
  };
  const rows = lines.y.map((row) => {
    const old = Array.from(layout.rows[row.from ?? -1] ?? '');
    const glyphIn = (column: typeof row) =>
      old[column.from ?? -1] ??
      row.wall ??
      column.wall ??
      (filler ??= glyphFor(layout, legend, floorOf(layout, library), library));
    return lines.x.map(glyphIn).join('');
  });

  const next = { ...layout, rows, legend, width: size.x, height: size.y };
  const { tileSize } = layout;
  /** What stands in the outer wall goes with it. */
  const moved = (marker: Marker, axis: 'x' | 'y') => {
    const from = cellAt(layout, marker)[axis];
    const to = marker.role.sort === 'area' ? -1 : lines[axis].findIndex((line) => line.from === from);
    return marker[axis] + (to < 0 ? by[axis] : to - from) * tileSize;
  };
  const before = markersOf(layout);
  const markers = before.map((one) => ({ ...one, x: moved(one, 'x'), y: moved(one, 'y') }));
  for (const marker of markers)
    if (marker.role.sort === 'area') Object.assign(marker, areaWithin(next, marker, marker));
  const isWalledIn = (marker: Marker, index: number) =>
    marker.role.sort !== 'area' &&
    (['x', 'y'] as const).some((axis) => {
      const line = lines[axis][cellAt(next, marker)[axis]];
      return line?.wall !== undefined && line.from !== cellAt(layout, before[index]!)[axis];
    });
  const outside = markers.filter(
    (marker, index) => !contains(boundsOf(next), cellAt(next, marker)) || isWalledIn(marker, index),
  );
  const spots = outside.length > 0 ? openSpots(next, library) : [];
  const nameOf = (point: Point) => Object.values(cellAt(next, point)).join();
  const taken = new Set(markers.map(nameOf));
  for (const marker of outside) {
    const free = spots.filter((spot) => !taken.has(nameOf(spot)));
    const distance = ({ x, y }: Point) => Math.hypot(x - marker.x, y - marker.y);
    const [first = { x: tileSize / 2, y: tileSize / 2 }, ...others] = free.length > 0 ? free : spots;
    Object.assign(
      marker,
      others.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best), first),
    );
    taken.add(nameOf(marker));
  }
  const moves = markers.flatMap((marker) => moveMarker(marker, marker));
  return {
    edits: [...rowEdits(layout, rows, legend), ...moves, ...shiftDecoration(layout, next, by)],
    broughtIn: outside.length,
  };
}
