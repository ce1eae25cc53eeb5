import type { JsonEdit, Path } from '@lairsmith/packs';
import type { Point } from '@lair/sim';
import { bareName } from '../definitions/names.ts';
import { asFields, asString, edited, freeItemId, valueAt, type Fields } from '../definitions/plain.ts';
import { sheetOf, type Sheet } from './sheet.ts';

/** What a placement may hold, and the kind that each comes from. */
export const PLACED_KINDS = { monster: 'monsters', hero: 'heroes', trap: 'traps', item: 'items' } as const;

/** Something that can stand on a layout. `fields` are what it holds beside its position. */
export interface Thing {
  is: 'crystal' | 'keeper' | 'entrance' | 'waypoint' | 'placement';
  fields?: Fields;
  /** The route that a copied entrance brings along. */
  waypoints?: readonly Point[];
}

/** A thing on a layout, and where the layout holds it. */
export interface Marker extends Thing, Point {
  path: Path;
}

/** Everything that stands on a sheet, the topmost last. */
export function markersOf(sheet: Sheet): Marker[] {
  const marker = (is: Thing['is'], { x, y, ...fields }: Point, path: Path): Marker => ({
    is,
    x,
    y,
    fields,
    path,
  });
  return [
    ...sheet.placements.map((placed, index) => marker('placement', placed, ['placements', index])),
    ...sheet.entrances.flatMap(({ waypoints, ...entrance }, index) => [
      marker('entrance', entrance, ['entrances', index]),
      ...waypoints.map((point, step) => marker('waypoint', point, ['entrances', index, 'waypoints', step])),
    ]),
    ...sheet.crystalPositions.map((point, index) => marker('crystal', point, ['crystalPositions', index])),
    ...(sheet.keeperStart ? [marker('keeper', sheet.keeperStart, ['keeperStart'])] : []),
  ];
}

/** The topmost marker within reach of a position, of all or of those that count. */
export const markerAt = (
  sheet: Sheet,
  { x, y }: Point,
  counts: (marker: Marker) => boolean = () => true,
): Marker | undefined =>
  markersOf(sheet).findLast(
    (marker) => counts(marker) && Math.hypot(marker.x - x, marker.y - y) <= sheet.tileSize * 0.55,
  );

/** The marker at a path, if it is still there. */
export const markerOf = (sheet: Sheet, path: Path | undefined): Marker | undefined =>
  markersOf(sheet).find((marker) => marker.path.join() === path?.join());

/** The edits that put a marker somewhere else. */
export const moveMarker = ({ path }: Marker, { x, y }: Point): JsonEdit[] => [
  { op: 'set', path: [...path, 'x'], value: x },
  { op: 'set', path: [...path, 'y'], value: y },
];

/** The edits that take markers away. They are in the order of `markersOf`, so the last goes first. */
export const removeMarkers = (markers: readonly Marker[]): JsonEdit[] =>
  markers.toReversed().map(({ path }) => ({ op: 'remove', path }));

/** The side of the sheet that a point is nearest to. */
function compassName({ width, height, tileSize }: Sheet, { x, y }: Point): string {
  const gaps = { north: y, west: x, south: height * tileSize - y, east: width * tileSize - x };
  return Object.entries(gaps).reduce((best, side) => (side[1] < best[1] ? side : best))[0];
}

function addition(
  sheet: Sheet,
  { is, fields = {}, waypoints = [] }: Thing,
  { x, y }: Point,
  entrance?: number,
): JsonEdit | undefined {
  const append = (path: Path, value: Fields): JsonEdit => {
    const { length } = valueAt(sheet, path) as unknown[];
    return { op: 'insert', path: [...path, length], value };
  };
  const { id, ...held } = fields;
  if (is === 'keeper') return { op: 'set', path: ['keeperStart'], value: { x, y } };
  if (is === 'crystal') return append(['crystalPositions'], { x, y });
  if (is === 'entrance') {
    const name = freeItemId(asString(id) ?? compassName(sheet, { x, y }), sheet.entrances);
    return append(['entrances'], { id: name, x, y, ...(waypoints.length > 0 && { waypoints }) });
  }
  if (is === 'placement') {
    const named = Object.keys(PLACED_KINDS)
      .map((key) => held[key])
      .find((value) => typeof value === 'string');
    return append(['placements'], {
      id: freeItemId(asString(id) ?? (named ? bareName(named) : 'gold'), sheet.placements),
      ...held,
      x,
      y,
    });
  }
  const distances = sheet.entrances.map((start) => {
    const end = start.waypoints.at(-1) ?? start;
    return Math.hypot(end.x - x, end.y - y);
  });
  const owner = entrance ?? distances.indexOf(Math.min(...distances));
  return sheet.entrances[owner] && append(['entrances', owner, 'waypoints'], { x, y });
}

/**
 * The edits that add things, one each. They keep their ids where those are free. A waypoint joins the entrance
 * given, or else the nearest route's end.
 */
export function addMarkers(sheet: Sheet, things: readonly (Thing & Point)[], entrance?: number): JsonEdit[] {
  let current = sheet;
  return things.flatMap((thing) => {
    const edit = addition(current, thing, thing, entrance);
    if (edit) current = sheetOf(edited(current, [edit]));
    return edit ?? [];
  });
}

/** The kind and id of the definition that a thing holds, if it holds one. */
export function heldBy({ fields }: Thing): { kind: string; id: string } | undefined {
  const [key, kind] =
    Object.entries(PLACED_KINDS).find(([name]) => typeof asFields(fields)[name] === 'string') ?? [];
  return key && kind ? { kind, id: String(asFields(fields)[key]) } : undefined;
}
