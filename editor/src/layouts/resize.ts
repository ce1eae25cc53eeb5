import type { JsonEdit, Point } from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import { areaWithin } from './areas.ts';
import { shiftDecoration } from './decoration/regions.ts';
import { floorOf } from './ground.ts';
import { glyphFor } from './legend.ts';
import { markersOf, moveMarker } from './markers.ts';
import { boundsOf, cellAt, contains, type Cell, type Layout } from './layout.ts';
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
 * Things on the part that is cut off go to the nearest free floor, and `broughtIn` counts them.
 */
export function resize(
  layout: Layout,
  size: Cell,
  anchor: Point,
  library: Library,
): { edits: JsonEdit[]; broughtIn: number } {
  const by = {
    x: Math.trunc((size.x - layout.width) * anchor.x),
    y: Math.trunc((size.y - layout.height) * anchor.y),
  };
  const legend = { ...layout.legend };
  let filler: string | undefined;
  const rows = Array.from({ length: size.y }, (_, y) => {
    const old = Array.from(layout.rows[y - by.y] ?? '');
    return Array.from(
      { length: size.x },
      (__, x) => old[x - by.x] ?? (filler ??= glyphFor(layout, legend, floorOf(layout, library), library)),
    ).join('');
  });

  const next = { ...layout, rows, legend, width: size.x, height: size.y };
  const { tileSize } = layout;
  const markers = markersOf(layout).map((one) => ({
    ...one,
    x: one.x + by.x * tileSize,
    y: one.y + by.y * tileSize,
  }));
  for (const marker of markers)
    if (marker.role.sort === 'area') Object.assign(marker, areaWithin(next, marker, marker));
  const outside = markers.filter((marker) => !contains(boundsOf(next), cellAt(next, marker)));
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
