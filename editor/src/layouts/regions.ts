import type { JsonEdit } from '@lairsmith/packs';
import type { Point } from '@lair/sim';
import type { Library } from '../definitions/library.ts';
import { doorways, floorOf } from './ground.ts';
import { addMarkers, markersOf, moveMarker, removeMarkers, type Marker, type Thing } from './markers.ts';
import { cellsOf } from './shapes.ts';
import { boundsOf, cellAt, contains, paint, type Area, type Cell, type Dab, type Sheet } from './sheet.ts';

/** A piece of a layout, apart from any legend. Its positions count in tiles from its top left corner. */
export interface Clip {
  dabs: Dab[];
  things: (Thing & Point)[];
}

const markersIn = (sheet: Sheet, area: Area): Marker[] =>
  markersOf(sheet).filter((marker) => contains(area, cellAt(sheet, marker)));

/** What Cut takes from an area. The waypoints of an entrance elsewhere belong to that entrance, and stay. */
const belongingsOf = (sheet: Sheet, area: Area): Marker[] =>
  markersIn(sheet, area).filter(({ is }) => is !== 'waypoint');

/** The tiles and things in an area. An entrance comes with the part of its route that is in it. */
export function copyArea(sheet: Sheet, area: Area): Clip {
  const grid = sheet.rows.map((row) => Array.from(row));
  const dabs = cellsOf(sheet, area).flatMap(({ x, y }) => {
    const tile = sheet.legend[grid[y]?.[x] ?? ''];
    return tile === undefined ? [] : { x: x - area.left, y: y - area.top, tile };
  });
  const inTiles = ({ x, y }: Point) => ({
    x: x / sheet.tileSize - area.left,
    y: y / sheet.tileSize - area.top,
  });
  const things = belongingsOf(sheet, area).map(({ is, fields, path, ...point }) => {
    const route = is === 'entrance' ? sheet.entrances[Number(path[1])]?.waypoints : undefined;
    const waypoints = route?.filter((waypoint) => contains(area, cellAt(sheet, waypoint))).map(inTiles);
    return { is, fields, waypoints, ...inTiles(point) };
  });
  return { dabs, things };
}

const shifted = (dabs: readonly Dab[], by: Cell) =>
  dabs.map(({ x, y, tile }) => ({ x: x + by.x, y: y + by.y, tile }));

function floorOver(sheet: Sheet, area: Area, library: Library): Dab[] {
  const tile = floorOf(sheet, library);
  return cellsOf(sheet, area).map((cell) => ({ ...cell, tile }));
}

/** The edits that put a clip down with its top left corner in a cell. */
export function pasteClip(sheet: Sheet, clip: Clip, at: Cell, library: Library): JsonEdit[] {
  const pixel = (tiles: number) => Math.round(2 * tiles * sheet.tileSize) / 2;
  const landed = <Item extends Point>(items: readonly Item[]) =>
    items
      .map((item) => ({ ...item, x: pixel(item.x + at.x), y: pixel(item.y + at.y) }))
      .filter((item) => contains(boundsOf(sheet), cellAt(sheet, item)));
  const isArea = clip.dabs.length > 0;
  const things = landed(clip.things)
    // A layout has one start, which an area that happens to hold another does not move.
    .filter(({ is }) => !(is === 'keeper' && isArea && sheet.keeperStart))
    .map((thing) => ({ ...thing, waypoints: landed(thing.waypoints ?? []) }));
  const dabs = [...doorways(sheet, things, library), ...shifted(clip.dabs, at)];
  return [...paint(sheet, dabs, library), ...addMarkers(sheet, things)];
}

/** The edits that leave only floor in an area. A cut leaves what its copy does not hold. */
export const clearArea = (sheet: Sheet, area: Area, library: Library, isCut = false): JsonEdit[] => [
  ...paint(sheet, floorOver(sheet, area, library), library),
  ...removeMarkers(isCut ? belongingsOf(sheet, area) : markersIn(sheet, area)),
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
