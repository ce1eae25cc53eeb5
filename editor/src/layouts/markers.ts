import { bareName } from '@lairsmith/core';
import {
  blankValue,
  idFrom,
  withAllowedNumbers,
  type JsonEdit,
  type LayoutRoles,
  type MarkerRole,
  type Path,
  type Point,
} from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import {
  asFields,
  asList,
  asNumber,
  asString,
  freeItemId,
  valueAt,
  type Fields,
} from '../definitions/plain.ts';
import { extentOf, withEdits, type Layout } from './layout.ts';

/** Something that can stand on a layout. `fields` are what it holds beside its position and its paths. */
export interface Thing {
  role: MarkerRole;
  fields?: Fields;
  /** The paths that a copied point brings along, by their keys. */
  paths?: Readonly<Record<string, readonly Point[]>>;
}

/** A thing on a layout, and where the layout holds it. An area's position is its top left corner. */
export interface Marker extends Thing, Point {
  path: Path;
}

/** How near to a marker the pointer must be, in tiles. */
const REACH = 0.55;
const LOWEST_FIRST = ['area', 'thing', 'path', 'point'];

/** The paths inside each value of a role. */
export const pathsInside = ({ markers }: LayoutRoles, { field }: MarkerRole): MarkerRole[] =>
  markers.filter(({ owner }) => owner === field);

function markersUnder(layout: Layout, role: MarkerRole, within: Path): Marker[] {
  const at = [...within, role.key];
  const value = valueAt(layout.value, at);
  const paths = role.isList ? asList(value).map((_, index) => [...at, index]) : value ? [at] : [];
  const inner = pathsInside(layout.roles, role);
  return paths.flatMap((path) => {
    const { x, y, ...rest } = asFields(valueAt(layout.value, path));
    const fields = Object.fromEntries(
      Object.entries(rest).filter(([key]) => !inner.some((one) => one.key === key)),
    );
    return [
      { role, x: asNumber(x), y: asNumber(y), fields, path },
      ...inner.flatMap((one) => markersUnder(layout, one, path)),
    ];
  });
}

/** Everything that stands on a layout, the topmost last. */
export const markersOf = (layout: Layout): Marker[] =>
  LOWEST_FIRST.flatMap((sort) =>
    layout.roles.markers
      .filter((role) => role.sort === sort && role.owner === undefined)
      .flatMap((role) => markersUnder(layout, role, [])),
  );

/** The points of a path, in order. `owner` leads to the point that it is inside of. */
export const pointsOfPath = (layout: Layout, role: MarkerRole, owner: Path = []): Marker[] =>
  markersUnder(layout, role, owner);

/** The points of the paths that a placed thing takes along wherever it goes. A point's paths lead elsewhere, and stay. */
export const carriedSteps = (layout: Layout, { role, path }: Marker): Marker[] =>
  role.sort === 'thing'
    ? pathsInside(layout.roles, role).flatMap((inner) => pointsOfPath(layout, inner, path))
    : [];

/** An area's width and height. All else has none. */
export const sizeOf = ({ role, fields = {} }: Thing): Point =>
  role.sort === 'area' ? { x: asNumber(fields.width), y: asNumber(fields.height) } : { x: 0, y: 0 };

/** The topmost marker within reach of a position, of all but areas or of those of them that count. */
export const markerAt = (
  layout: Layout,
  { x, y }: Point,
  counts: (marker: Marker) => boolean = () => true,
): Marker | undefined =>
  markersOf(layout).findLast(
    (marker) =>
      marker.role.sort !== 'area' &&
      counts(marker) &&
      Math.hypot(marker.x - x, marker.y - y) <= layout.tileSize * REACH,
  );

/** The marker at a path, if it is still there. */
export const markerOf = (layout: Layout, path: Path | undefined): Marker | undefined =>
  markersOf(layout).find((marker) => marker.path.join() === path?.join());

/** The edits that give a marker other numbers. */
export const setNumbers = ({ path, role }: Marker, numbers: Readonly<Record<string, number>>): JsonEdit[] =>
  Object.entries(withAllowedNumbers(role.item, numbers)).map(([key, value]) => ({
    op: 'set',
    path: [...path, key],
    value,
  }));

/** The edits that put a marker somewhere else. */
export const moveMarker = (marker: Marker, { x, y }: Point): JsonEdit[] => setNumbers(marker, { x, y });

/** The edits that take markers away, but for those that a layout must have. They are in the order of `markersOf`, so the last goes first. */
export const removeMarkers = (markers: readonly Marker[]): JsonEdit[] =>
  markers
    .filter(({ role }) => !role.isRequired)
    .toReversed()
    .map(({ path }) => ({ op: 'remove', path }));

/** Why a marker that a layout must have is still there. */
export const cannotRemove = ({ role }: Marker): string =>
  `${role.label} is required. It can be moved, but not removed.`;

/** The key, kind and id of the definition that a thing holds, if it holds one. */
export function heldBy({ role, fields = {} }: Thing): { key: string; kind: string; id: string } | undefined {
  const [key, kind] = Object.entries(role.holds).find(([name]) => typeof fields[name] === 'string') ?? [];
  return key && kind ? { key, kind, id: String(fields[key]) } : undefined;
}

/** The side of the layout that a point is nearest to. */
function compassName(layout: Layout, { x, y }: Point): string {
  const extent = extentOf(layout);
  const gaps = { north: y, west: x, south: extent.y - y, east: extent.x - x };
  return Object.entries(gaps).reduce((best, side) => (side[1] < best[1] ? side : best))[0];
}

function idStem(layout: Layout, thing: Thing & Point): string {
  const { role, fields: { id, ...held } = {} } = thing;
  if (typeof id === 'string') return id;
  if (role.sort === 'point' && role.isList) return compassName(layout, thing);
  const named = role.sort === 'thing' ? (heldBy(thing)?.id ?? Object.keys(held)[0]) : undefined;
  return idFrom(bareName(named ?? role.name)) || 'item';
}

/** Where the point is whose path a new step joins. Of those that count: the selected one, or else the one whose path ends nearest. */
export function ownerOf(
  layout: Layout,
  { role, x, y }: Thing & Point,
  selected: Path = [],
  counts: (owner: Marker) => boolean = () => true,
): Path | undefined {
  const owners = markersOf(layout).filter((marker) => marker.role.field === role.owner && counts(marker));
  const distance = (owner: Marker) => {
    const end = pointsOfPath(layout, role, owner.path).at(-1) ?? owner;
    return Math.hypot(end.x - x, end.y - y);
  };
  const chosen = owners.find(({ path }) => path.every((key, at) => key === selected[at]));
  return (chosen ?? owners.toSorted((a, b) => distance(a) - distance(b))[0])?.path;
}

function addition(
  layout: Layout,
  thing: Thing & Point,
  library: Library,
  selected?: Path,
): JsonEdit | undefined {
  const { role, x, y, fields: { id: _, ...fields } = {}, paths = {} } = thing;
  const owner = role.owner === undefined ? [] : ownerOf(layout, thing, selected);
  if (!owner) return undefined;
  const path = [...owner, role.key];
  const there = valueAt(layout.value, path);
  const id = asString(asFields(there).id) ?? freeItemId(idStem(layout, thing), asList(there));
  const named = role.item.properties?.id && { id };
  const steps = pathsInside(layout.roles, role).flatMap(({ key, item }) =>
    paths[key]?.length ? [[key, paths[key].map((step) => withAllowedNumbers(item, step))] as const] : [],
  );
  const given = {
    ...named,
    ...(role.sort === 'area' && { x, y }),
    ...asFields(there),
    ...fields,
    x,
    y,
    ...Object.fromEntries(steps),
  };
  // What is given comes first, and wins over the blanks.
  const value = withAllowedNumbers(role.item, {
    ...given,
    ...asFields(blankValue(role.item, library)),
    ...given,
  });
  return role.isList
    ? { op: 'insert', path: [...path, asList(there).length], value }
    : { op: 'set', path, value };
}

/** The edits that add things, one each. They keep their ids where those are free. */
export function addMarkers(
  layout: Layout,
  things: readonly (Thing & Point)[],
  library: Library,
  selected?: Path,
): JsonEdit[] {
  let current = layout;
  return things.flatMap((thing) => {
    const edit = addition(current, thing, library, selected);
    if (edit) current = withEdits(current, [edit]);
    return edit ?? [];
  });
}
