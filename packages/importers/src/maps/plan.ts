import { MAX_LAYOUT_SIDE, type MarkerRole, type Point } from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import type { Fields, LayoutKind } from './layout-kind.ts';
import { sizeWithin, type GridLayer, type Level, type MapObject } from './map.ts';
import { sortObjects, type Found } from './objects.ts';
import { fieldsFrom } from './properties.ts';
import { EMPTY } from './values.ts';

/** What a level gives a layout. Positions are in tiles from the top left, with fractions. */
export interface FloorPlan {
  /** The map's cell that is the layout's first. */
  left: number;
  top: number;
  /** Their full ids, by row and then by column. */
  tiles: string[][];
  /** Every filled cell is a wall, and the rest is floor. */
  isPlain: boolean;
  objects: Map<MarkerRole, Found[]>;
  /** What the level's own properties set. */
  fields: Fields;
  /** The objects that took a role, and the end of a sentence on why each of the others did not. */
  taken: ReadonlySet<MapObject>;
  refusals: ReadonlyMap<MapObject, string>;
  /** Sentences on what else was left out, and why. */
  reasons: string[];
}

function boundsOf(cells: Iterable<Point>) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** An infinite map is cut to all that is painted, or if that is too large, to its walls. */
function extentOf(level: Level, walls: GridLayer) {
  if (walls.size) return { left: 0, top: 0, ...walls.size };
  const painted = boundsOf(level.layers.flatMap(({ filled }) => filled));
  if (painted.width < 0) throw new ImportError('The map is empty.');
  const bounds =
    Math.max(painted.width, painted.height) <= MAX_LAYOUT_SIDE || walls.filled.length === 0
      ? painted
      : boundsOf(walls.filled);
  return { ...bounds, ...sizeWithin(bounds.width, bounds.height, 'The map') };
}

/** Takes from a level its walls, and those of its objects that are named for a role. */
export function planOf(
  level: Level,
  layer: GridLayer,
  tileOf: ReadonlyMap<string, string>,
  kind: LayoutKind,
): FloorPlan {
  const { left, top, width, height } = extentOf(level, layer);
  const isInside = ({ x, y }: Point) => x >= 0 && y >= 0 && x < width && y < height;
  const { wall, floor } = kind.palette;
  const tiles = Array.from({ length: height }, () =>
    Array<string>(width).fill(tileOf.get(EMPTY.name) ?? floor),
  );
  for (const { x, y, value } of layer.filled)
    if (isInside({ x: x - left, y: y - top })) tiles[y - top]![x - left] = tileOf.get(value.name) ?? wall;
  const isPlain = [...tileOf].every(([name, tile]) => tile === (name === EMPTY.name ? floor : wall));

  const { cell, offset } = layer;
  const inTiles = ({ x, y }: Point) => ({
    x: (x - offset.x) / cell.x - left,
    y: (y - offset.y) / cell.y - top,
  });
  const { reasons, ...sorted } = sortObjects(level.objects, kind, {
    cell,
    inTiles,
    isInside,
  });
  const { grid, markers } = kind.roles;
  const decided = [
    grid.rows,
    grid.legend,
    String(grid.tileSize),
    'imported',
    ...(kind.roles.hasDecoration ? ['decoration'] : []),
    ...markers.map(({ field }) => field),
  ];
  const fields = fieldsFrom(level.properties, kind.schema, decided, kind, (name, why) =>
    reasons.push(`Left out the map's property "${name}": ${why}`),
  );
  return { left, top, tiles, isPlain, fields, reasons, ...sorted };
}
