import type { JsonEdit, Point } from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import type { LayerClip } from './decoration/regions.ts';
import { doorways, floorOf } from './ground.ts';
import {
  addMarkers,
  markersOf,
  moveMarker,
  pathsInside,
  pointsOfPath,
  removeMarkers,
  sizeOf,
  type Marker,
  type Thing,
} from './markers.ts';
import { paint, type PaintedCell } from './paint.ts';
import { cellsOf } from './shapes.ts';
import { boundsOf, cellAt, contains, type Region, type Cell, type Layout } from './layout.ts';

/** A piece of a layout, apart from any legend. Its positions count in tiles from its top left corner. */
export interface Clip {
  cells: PaintedCell[];
  things: (Thing & Point)[];
  layers?: LayerClip[];
}

/** An area counts when all of it is inside. */
function markersIn(layout: Layout, region: Region): Marker[] {
  const isInside = (point: Point) => contains(region, cellAt(layout, point));
  const last = (start: number, size: number) => start + Math.max(0, size - 0.5);
  return markersOf(layout).filter(
    (one) => isInside(one) && isInside({ x: last(one.x, sizeOf(one).x), y: last(one.y, sizeOf(one).y) }),
  );
}

/** What Cut takes from a region. A path inside a point elsewhere belongs to that point, and stays. */
const belongingsOf = (layout: Layout, region: Region): Marker[] =>
  markersIn(layout, region).filter(({ role }) => role.owner === undefined);

/** The tiles and things in a region. A point comes with the part of its paths that is in it. */
export function copyRegion(layout: Layout, region: Region): Clip {
  const grid = layout.rows.map((row) => Array.from(row));
  const cells = cellsOf(layout, region).flatMap(({ x, y }) => {
    const tile = layout.legend[grid[y]?.[x] ?? ''];
    return tile === undefined ? [] : { x: x - region.left, y: y - region.top, tile };
  });
  const inTiles = ({ x, y }: Point) => ({
    x: x / layout.tileSize - region.left,
    y: y / layout.tileSize - region.top,
  });
  const things = belongingsOf(layout, region).map(({ role, fields, path, ...point }) => {
    const paths = pathsInside(layout.roles, role).map((inner) => {
      const steps = pointsOfPath(layout, inner, path).filter((step) =>
        contains(region, cellAt(layout, step)),
      );
      return [inner.key, steps.map((step) => ({ ...step.fields, ...inTiles(step) }))] as const;
    });
    return { role, fields, paths: Object.fromEntries(paths), ...inTiles(point) };
  });
  return { cells, things };
}

const shifted = (cells: readonly PaintedCell[], by: Cell) =>
  cells.map(({ x, y, tile }) => ({ x: x + by.x, y: y + by.y, tile }));

function floorOver(layout: Layout, region: Region, library: Library): PaintedCell[] {
  const tile = floorOf(layout, library);
  return cellsOf(layout, region).map((cell) => ({ ...cell, tile }));
}

/** The edits that put a clip down with its top left corner in a cell. */
export function pasteClip(layout: Layout, clip: Clip, at: Cell, library: Library): JsonEdit[] {
  const pixel = (tiles: number) => Math.round(2 * tiles * layout.tileSize) / 2;
  const landed = <Item extends Point>(items: readonly Item[]) =>
    items
      .map((item) => ({ ...item, x: pixel(item.x + at.x), y: pixel(item.y + at.y) }))
      .filter((item) => contains(boundsOf(layout), cellAt(layout, item)));
  const isRegion = clip.cells.length > 0;
  const things = landed(clip.things)
    // What a layout has only one of is not moved by a region that happens to hold another.
    .filter(({ role }) => role.isList || !isRegion || !layout.value[role.key])
    .map((thing) => ({
      ...thing,
      paths: Object.fromEntries(
        Object.entries(thing.paths ?? {}).map(([key, steps]) => [key, landed(steps)]),
      ),
    }));
  const cells = [...doorways(layout, things, library), ...shifted(clip.cells, at)];
  return [...paint(layout, cells, library), ...addMarkers(layout, things, library)];
}

/** The edits that leave only floor in a region. A cut leaves what its copy does not hold. */
export const clearRegion = (layout: Layout, region: Region, library: Library, isCut = false): JsonEdit[] => [
  ...paint(layout, floorOver(layout, region, library), library),
  ...removeMarkers(isCut ? belongingsOf(layout, region) : markersIn(layout, region)),
];

const shiftMarkers = ({ tileSize }: Layout, markers: readonly Marker[], by: Cell) =>
  markers.flatMap((marker) =>
    moveMarker(marker, { x: marker.x + by.x * tileSize, y: marker.y + by.y * tileSize }),
  );

/** The edits that move a region's tiles and things by some tiles, leaving floor behind. */
export function moveRegion(layout: Layout, region: Region, by: Cell, library: Library): JsonEdit[] {
  const moved = shifted(copyRegion(layout, region).cells, { x: region.left + by.x, y: region.top + by.y });
  return [
    ...paint(layout, [...floorOver(layout, region, library), ...moved], library),
    ...shiftMarkers(layout, markersIn(layout, region), by),
  ];
}
