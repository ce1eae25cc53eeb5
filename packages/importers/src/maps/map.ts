import { isFields, MAX_LAYOUT_SIDE, type Point } from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import type { ArtLayer } from './art.ts';

/** One sort of cell: an IntGrid value, or the tiles of one class. */
export interface CellValue {
  /** What the user calls it by. No other value of its layer has it. */
  name: string;
  /** Its name or class in the map, if it has one. */
  label?: string;
  /** An IntGrid value's own. */
  number?: number;
  /** Whether its tileset marks it as colliding, or as not. */
  collides?: boolean;
}

/** A cell that is not empty. */
export interface FilledCell extends Point {
  value: CellValue;
}

/** A layer of cells, as what could be the walls. */
export interface GridLayer {
  /** With the groups that it is in, as `Group/Name`. */
  name: string;
  /** Whether the other editor means it for logic, not for looks. */
  isLogical: boolean;
  /** The size in cells, or nothing in an infinite map. */
  size: { width: number; height: number } | undefined;
  /** A cell's size in the map's pixels. */
  cell: Point;
  /** Where its first cell lies, in the map's pixels. */
  offset: Point;
  filled: FilledCell[];
  /** It is no layer of the map's, but the colliding tiles of these. */
  mergedFrom?: string[];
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
  /** It is a polyline, whose ends do not meet. */
  isOpenLine?: boolean;
  /** The name of the layer that it is on. */
  layer: string;
  properties: Property[];
}

/** One level of another editor's map. */
export interface Level {
  /** Empty for a map that is one level. */
  name: string;
  layers: GridLayer[];
  /** Every layer, lowest first. */
  art: ArtLayer[];
  /** The color behind them all, as `#rrggbb`. */
  background?: string;
  objects: MapObject[];
  properties: Property[];
  /** Sentences on the files that it names and that could not be read. */
  unread: string[];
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

/** A value of a map that is true or false, or as XML has them 1 or 0. */
export const flagOf = (value: unknown, fallback = false): boolean =>
  value === undefined || value === null
    ? fallback
    : /^(1|true)$/i.test(JSON.stringify(value).replaceAll('"', ''));

/** A value of a map that must be an opacity, or absent. */
export const opacityAt = (value: unknown, place: string): number =>
  Math.min(1, Math.max(0, numberAt(value, `the opacity of ${place}`, 1)));

/** A JSON file's object. `what` is the file, as the start of a sentence. */
export function jsonOf(text: string, what: string): Record<string, unknown> {
  try {
    return objectAt(JSON.parse(text), 'the file');
  } catch (error) {
    throw error instanceof ImportError
      ? error
      : new ImportError(`${what} is damaged, or is not a Tiled or LDtk file: ${(error as Error).message}`);
  }
}

/** A size that a layout can have. */
export function sizeWithin(width: number, height: number, what: string): { width: number; height: number } {
  if (width <= MAX_LAYOUT_SIDE && height <= MAX_LAYOUT_SIDE) return { width, height };
  throw new ImportError(
    `${what} is too large: ${width} × ${height} tiles, where a layout may have ${MAX_LAYOUT_SIDE} × ${MAX_LAYOUT_SIDE}.`,
  );
}

/** The cells that are not 0, in a block of cells listed row by row. */
export function filledOf(
  cells: readonly number[],
  width: number,
  height: number,
  place: string,
  corner = { x: 0, y: 0 },
): (Point & { number: number })[] {
  if (cells.length !== width * height) damaged(place, `${width * height} cells, not ${cells.length}`);
  return cells.flatMap((cell, index) =>
    cell === 0
      ? []
      : { x: corner.x + (index % width), y: corner.y + Math.floor(index / width), number: cell },
  );
}
