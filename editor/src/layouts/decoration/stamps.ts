// Finding, moving and adding the stamps of a layout.
import {
  DECORATION_LIMITS,
  type DecorationStamp,
  type JsonEdit,
  type Path,
  type Point,
} from '@lairsmith/packs';
import { shapeOfStamp, type StampShape } from '@lairsmith/runtime';
import { art } from '../art.ts';
import { extentOf, type Layout } from '../layout.ts';
import type { ToolContext } from '../tool.ts';
import { addLayer, layerPath, stackOf, type PlacedLayer } from './layers.ts';

/** A stamp, and where it is in the layout's value. */
export interface PlacedStamp extends PlacedLayer {
  stamp: DecorationStamp;
  path: Path;
}

/** A layer's stamps, lowest first. */
export const stampsOf = (placed: PlacedLayer): PlacedStamp[] =>
  placed.layer.stamps.map((stamp, place) => ({
    ...placed,
    stamp,
    path: layerPath(placed.index, 'stamps', place),
  }));

/** Where a stamp lies in the layout. */
export const shapeOf = ({ tileSize }: Layout, { stamp, layer }: PlacedStamp): StampShape =>
  shapeOfStamp(stamp, layer, tileSize, art.sheet(stamp.sprite));

/** The stamp that is selected, if one is. */
export function selectedStamp({
  layout,
  state,
}: Pick<ToolContext, 'layout' | 'state'>): PlacedStamp | undefined {
  const [field, index, , place] = state.marker ?? [];
  const placed = field === 'decoration' ? stackOf(layout).find((one) => one.index === index) : undefined;
  return placed && stampsOf(placed)[Number(place)];
}

/** The topmost stamp at a point, of some layers that are given from the top. */
export const stampAt = (
  layout: Layout,
  layers: readonly PlacedLayer[],
  point: Point,
): PlacedStamp | undefined =>
  layers
    .flatMap((placed) => stampsOf(placed).toReversed())
    .find((placed) => {
      const { x, y, width, height, angle } = shapeOf(layout, placed);
      const [dx, dy, cos, sin] = [point.x - x, point.y - y, Math.cos(angle), Math.sin(angle)];
      return Math.abs(dx * cos + dy * sin) <= width / 2 && Math.abs(dy * cos - dx * sin) <= height / 2;
    });

/** Whether a point of a layer is on the layout. */
export function isOnLayout(layout: Layout, { layer: { offset } }: PlacedLayer, point: Point): boolean {
  return (['x', 'y'] as const).every((axis) => {
    const place = point[axis] + offset[axis];
    return place >= 0 && place <= extentOf(layout)[axis];
  });
}

/** The edits that move a stamp by some pixels. */
export const shiftStamp = ({ stamp, path }: PlacedStamp, by: Point): JsonEdit[] =>
  (['x', 'y'] as const)
    .filter((axis) => by[axis] !== 0)
    .map((axis) => ({
      op: 'set',
      path: [...path, axis],
      value: Number((stamp[axis] + by[axis]).toFixed(3)),
    }));

/** The same, but no further than the layout's edge. */
export function moveStamp(layout: Layout, placed: PlacedStamp, by: Point): JsonEdit[] {
  const shape = shapeOf(layout, placed);
  const along = (axis: 'x' | 'y') =>
    Math.max(-shape[axis], Math.min(extentOf(layout)[axis] - shape[axis], by[axis]));
  return shiftStamp(placed, { x: along('x'), y: along('y') });
}

/** The edits that add stamps to a layer, as far as they are on the layout and the layer has room. */
export function addStamps(
  layout: Layout,
  placed: PlacedLayer,
  wished: readonly DecorationStamp[],
): JsonEdit[] {
  const { layer, index } = placed;
  const stamps = wished
    .filter((stamp) => isOnLayout(layout, placed, stamp))
    .slice(0, Math.max(0, DECORATION_LIMITS.stamps - layer.stamps.length));
  if (placed.isNew) return stamps.length > 0 ? addLayer({ ...placed, layer: { ...layer, stamps } }) : [];
  return stamps.map((value, at) => ({
    op: 'insert',
    path: layerPath(index, 'stamps', layer.stamps.length + at),
    value,
  }));
}

/** The edits that take away stamps, which are given in the order of their layer. */
export const removeStamps = (stamps: readonly PlacedStamp[]): JsonEdit[] =>
  stamps.toReversed().map(({ path }) => ({ op: 'remove', path }));
