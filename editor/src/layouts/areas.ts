import type { JsonEdit, Point } from '@lairsmith/packs';
import { extentOf, type Layout } from './layout.ts';
import { markersOf, setNumbers, sizeOf, type Marker } from './markers.ts';

/** How near to an area's edge the pointer must be to take hold of it, in tiles. */
const REACH = 0.25;

/** Where an area is held. On each axis, -1 is its first edge, 1 its last, and 0 neither. */
export interface Grip extends Point {
  area: Marker;
}

/** Whether an area is held by an edge or a corner, and not by its inside. */
export const isOnEdge = ({ x, y }: Grip): boolean => x !== 0 || y !== 0;

/** The area at a position: the one whose edge is there, or else the smallest round it. */
export function gripAt(
  layout: Layout,
  at: Point,
  counts: (grip: Grip) => boolean = () => true,
): Grip | undefined {
  const reach = REACH * layout.tileSize;
  const side = (area: Marker, axis: 'x' | 'y') => {
    const [first, last] = [at[axis] - area[axis], area[axis] + sizeOf(area)[axis] - at[axis]];
    const gap = Math.min(first, last);
    return gap < -reach ? undefined : gap > reach ? 0 : first < last ? -1 : 1;
  };
  const grips = markersOf(layout).flatMap((area) => {
    const [x, y] = [side(area, 'x'), side(area, 'y')];
    return area.role.sort === 'area' && x !== undefined && y !== undefined ? { area, x, y } : [];
  });
  const rank = (grip: Grip) => (isOnEdge(grip) ? 0 : sizeOf(grip.area).x * sizeOf(grip.area).y);
  return grips
    .filter(counts)
    .toSorted((a, b) => rank(b) - rank(a))
    .at(-1);
}

/** The edits that drag the held edges to a point, in steps of some pixels. It stays on the layout, and one step large at least. */
export function resizeArea(layout: Layout, grip: Grip, to: Point, step: number): JsonEdit[] {
  const along = (axis: 'x' | 'y') => {
    const [first, last] = [grip.area[axis], grip.area[axis] + sizeOf(grip.area)[axis]];
    const edge = Math.max(0, Math.min(extentOf(layout)[axis], Math.round(to[axis] / step) * step));
    const start = grip[axis] < 0 ? Math.min(edge, last - step) : first;
    return [start, (grip[axis] > 0 ? Math.max(edge, first + step) : last) - start] as const;
  };
  const [[x, width], [y, height]] = [along('x'), along('y')];
  return setNumbers(grip.area, { x, y, width, height });
}

/** The least rectangle of whole steps that holds two points, as far as it is on the layout. */
export function rectangleBetween(layout: Layout, a: Point, b: Point, step: number) {
  const along = (axis: 'x' | 'y') => {
    const steps = [a, b].map((point) =>
      Math.floor(Math.max(0, Math.min(extentOf(layout)[axis] - 1, point[axis])) / step),
    );
    return [Math.min(...steps) * step, (Math.max(...steps) - Math.min(...steps) + 1) * step] as const;
  };
  const [[x, width], [y, height]] = [along('x'), along('y')];
  return { x, y, width, height };
}

/** The nearest place to a wish at which an area lies wholly on the layout. */
export function areaWithin(layout: Layout, area: Marker, wish: Point): Point {
  const along = (axis: 'x' | 'y') =>
    Math.max(0, Math.min(extentOf(layout)[axis] - sizeOf(area)[axis], wish[axis]));
  return { x: along('x'), y: along('y') };
}
