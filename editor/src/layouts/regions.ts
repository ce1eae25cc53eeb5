import type { JsonEdit } from '@lairsmith/packs';
import type { Point } from '@lairsmith/sim';
import type { Library } from '../definitions/library.ts';
import { addMarkers, markersOf, moveMarker, removeMarkers, type Marker, type Thing } from './markers.ts';
import { cellsOf } from './shapes.ts';
import {
  cellAt,
  contains,
  glyphFor,
  paint,
  plainTile,
  rowEdits,
  type Area,
  type Cell,
  type Dab,
  type Sheet,
} from './sheet.ts';

/** A piece of a layout, apart from any legend. Its positions count in tiles from its top left corner. */
export interface Clip {
  dabs: Dab[];
  things: (Thing & Point)[];
}

const markersIn = (sheet: Sheet, area: Area): Marker[] =>
  markersOf(sheet).filter((marker) => contains(area, cellAt(sheet, marker)));

/** The tiles and things in an area. */
export function copyArea(sheet: Sheet, area: Area): Clip {
  const grid = sheet.rows.map((row) => Array.from(row));
  const dabs = cellsOf(sheet, area).flatMap(({ x, y }) => {
    const tile = sheet.legend[grid[y]?.[x] ?? ''];
    return tile === undefined ? [] : { x: x - area.left, y: y - area.top, tile };
  });
  const things = markersIn(sheet, area).map(({ is, fields, x, y }) => ({
    is,
    fields,
    x: x / sheet.tileSize - area.left,
    y: y / sheet.tileSize - area.top,
  }));
  return { dabs, things };
}

const shifted = (dabs: readonly Dab[], by: Cell) =>
  dabs.map(({ x, y, tile }) => ({ x: x + by.x, y: y + by.y, tile }));

function floorOver(sheet: Sheet, area: Area, library: Library): Dab[] {
  const tile = plainTile(library, false, sheet.legend);
  return cellsOf(sheet, area).map((cell) => ({ ...cell, tile }));
}

/** The edits that put a clip down with its top left corner in a cell. */
export function pasteClip(sheet: Sheet, clip: Clip, at: Cell, library: Library): JsonEdit[] {
  const pixel = (tiles: number) => Math.round(2 * tiles * sheet.tileSize) / 2;
  const things = clip.things.map((thing) => ({
    ...thing,
    x: pixel(thing.x + at.x),
    y: pixel(thing.y + at.y),
  }));
  const onSheet = things.filter(
    ({ x, y }) => x >= 0 && y >= 0 && x < pixel(sheet.width) && y < pixel(sheet.height),
  );
  return [...paint(sheet, shifted(clip.dabs, at), library), ...addMarkers(sheet, onSheet)];
}

/** The edits that leave only floor in an area. */
export const clearArea = (sheet: Sheet, area: Area, library: Library): JsonEdit[] => [
  ...paint(sheet, floorOver(sheet, area, library), library),
  ...removeMarkers(markersIn(sheet, area)),
];

const shiftMarkers = ({ tileSize }: Sheet, markers: readonly Marker[], by: Cell) =>
  markers.flatMap((marker) =>
    moveMarker(marker, { x: marker.x + by.x * tileSize, y: marker.y + by.y * tileSize }),
  );

/** The edits that move an area's tiles and things by some tiles, leaving floor behind. */
export function moveArea(sheet: Sheet, area: Area, by: Cell, library: Library): JsonEdit[] {
  const moved = shifted(copyArea(sheet, area).dabs, { x: area.left + by.x, y: area.top + by.y });
  return [
    ...paint(sheet, [...floorOver(sheet, area, library), ...moved], library),
    ...shiftMarkers(sheet, markersIn(sheet, area), by),
  ];
}

/** The edits that give a sheet another size. `anchor` says, from 0 to 1 on each axis, which part stays put. */
export function resize(sheet: Sheet, size: Cell, anchor: Point, library: Library): JsonEdit[] {
  const by = {
    x: Math.trunc((size.x - sheet.width) * anchor.x),
    y: Math.trunc((size.y - sheet.height) * anchor.y),
  };
  const legend = { ...sheet.legend };
  const floor = plainTile(library, false, legend);
  let filler: string | undefined;
  const rows = Array.from({ length: size.y }, (_, y) => {
    const old = Array.from(sheet.rows[y - by.y] ?? '');
    return Array.from(
      { length: size.x },
      (__, x) => old[x - by.x] ?? (filler ??= glyphFor(legend, floor, library)),
    ).join('');
  });
  return [...rowEdits(sheet, rows, legend), ...shiftMarkers(sheet, markersOf(sheet), by)];
}
