import { field } from '@lairsmith/packs/depth';

/** A position, in pixels from the layout's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The fields of a position in a pack. */
export const pointFields = {
  x: field.number({ unit: 'px', description: 'From the left edge.' }),
  y: field.number({ unit: 'px', description: 'From the top edge.' }),
};

/** The length of a vector. `Math.hypot` would differ between engines; a square root is exact. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The straight distance between two points. */
export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

/** The nearest of some points; the first, among equals. */
export function nearest<Found extends Point>(from: Point, points: Iterable<Found>): Found | undefined {
  let best: Found | undefined;
  let least = Infinity;
  for (const point of points) {
    const away = distance(from, point);
    if (!(away < least)) continue;
    best = point;
    least = away;
  }
  return best;
}

/** Keeps a number between two bounds. */
export const clamp = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;
