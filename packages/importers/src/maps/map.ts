import { isFields, MAX_LAYOUT_SIDE, type Point } from '@lairsmith/packs';
import { ImportError } from '../result.ts';

/** A layer of cells, of which only whether each is filled matters. */
export interface GridLayer {
  /** With the groups that it is in, as `Group/Name`. */
  name: string;
  /** Whether the other editor means it for logic, not for looks. */
  isLogical: boolean;
  /** The size in cells, or nothing in an infinite map. */
  size: { width: number; height: number } | undefined;
  /** A cell's size in the map's pixels. */
  cell: Point;
  filled: Point[];
}

/** A custom property of Tiled's, or a field of LDtk's. */
export interface Property {
  name: string;
  value?: unknown;
  /** In the place of a value: the points that it holds or leads to, in the map's pixels. */
  line?: Point[];
  /** The object that those are of. */
  source?: MapObject;
  /** It is among the names of its object, and so is of use even if it sets no field. */
  isLabel?: boolean;
}

/** An object or entity: all that it is called, and its middle in the map's pixels. */
export interface MapObject extends Point {
  names: string[];
  size: Point;
  /** The points of a polyline or a polygon, in the map's pixels. Empty for all else. */
  line: Point[];
  properties: Property[];
}

/** One level of another editor's map. */
export interface Level {
  /** Empty for a map that is one level. */
  name: string;
  layers: GridLayer[];
  objects: MapObject[];
  properties: Property[];
  /** What has no counterpart here, in words. */
  leftOut: string[];
}

/** Refuses a file as damaged at some place in it. */
export function damaged(place: string, wanted: string): never {
  throw new ImportError(`The map is damaged: ${place} should be ${wanted}.`);
}

/** A value of a map that must be an object. */
export const objectAt = (value: unknown, place: string): Record<string, unknown> =>
  isFields(value) ? value : damaged(place, 'an object');

/** A value of a map that must be a list, or absent. */
export const listAt = (value: unknown, place: string): unknown[] =>
  value === undefined || value === null ? [] : Array.isArray(value) ? value : damaged(place, 'a list');

/** A value of a map that must be a number, maybe in quotes as XML has them. */
export function numberAt(value: unknown, place: string, fallback?: number): number {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : (value ?? fallback);
  return typeof number === 'number' && Math.abs(number) < 2 ** 32 ? number : damaged(place, 'a number');
}

/** A value of a map that must be a whole number above 0. */
export function countAt(value: unknown, place: string): number {
  const number = numberAt(value, place);
  return Number.isInteger(number) && number > 0 ? number : damaged(place, 'a whole number above 0');
}

/** A value of a map that is text, or else nothing. */
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** A size that a layout can have. */
export function sizeWithin(width: number, height: number, what: string): { width: number; height: number } {
  if (width <= MAX_LAYOUT_SIDE && height <= MAX_LAYOUT_SIDE) return { width, height };
  throw new ImportError(
    `${what} is too large: ${width} × ${height} tiles, where a layout may have ${MAX_LAYOUT_SIDE} × ${MAX_LAYOUT_SIDE}.`,
  );
}

/** The positions of the cells that are not 0, in a block of cells listed row by row. */
export function filledOf(
  cells: readonly number[],
  width: number,
  height: number,
  place: string,
  corner = { x: 0, y: 0 },
): Point[] {
  if (cells.length !== width * height) damaged(place, `${width * height} cells, not ${cells.length}`);
  return cells.flatMap((cell, index) =>
    cell === 0 ? [] : { x: corner.x + (index % width), y: corner.y + Math.floor(index / width) },
  );
}
