import type { MarkerRole, Point } from '@lairsmith/packs';
import { isReplacedWhole, pathsInside, type Fields, type LayoutKind } from './layout-kind.ts';
import type { MapObject } from './map.ts';
import { findNamed, importedId, spaced, startsWith, startsWithWords, wordsIn } from './names.ts';
import { fieldsFrom } from './properties.ts';

/** One value that a map gives a role. An area's position is its top left corner. */
export interface Found extends Point {
  id: string;
  /** An area's. */
  size?: Point;
  /** A thing's reference, and what custom properties set. */
  fields?: Fields;
  /** The paths inside a point. */
  paths?: Map<MarkerRole, Point[]>;
}

/** How a map's pixels lie on the layout's tiles. */
interface Frame {
  cell: Point;
  inTiles: (point: Point) => Point;
  isInside: (tiles: Point) => boolean;
}

interface Sorting extends Frame {
  kind: LayoutKind;
  objects: Map<MarkerRole, Found[]>;
  /** Objects that a property has made a path of. */
  linked: Set<MapObject>;
  reasons: Set<string>;
}

const OUTSIDE = ', outside the map';

/** The role that an object's name gives it. A thing goes by its definition's id, and all else by its role's name. */
function roleNamed(name: string, kind: LayoutKind): { role: MarkerRole; holds?: Fields } | undefined {
  const longestFirst = kind.importable.toSorted((a, b) => b.name.length - a.name.length);
  const marker = longestFirst.find((role) => role.sort !== 'thing' && startsWith(name, role.name));
  if (marker) return { role: marker };
  for (const role of kind.importable)
    for (const [key, held] of Object.entries(role.holds)) {
      const id = findNamed(name, Object.keys(kind.definitions(held)));
      if (id !== undefined) return { role, holds: { [key]: id } };
    }
  return undefined;
}

/** The role of an object, and the name that its id is made from. Words that only capitals set apart count last. */
function roleOf(
  { names }: MapObject,
  kind: LayoutKind,
): { role?: MarkerRole; holds?: Fields; title?: string } {
  const found = names.map((name) => roleNamed(name, kind)).find(Boolean);
  if (found) return { ...found, title: names[0] };
  const role = kind.importable
    .toSorted((a, b) => b.name.length - a.name.length)
    .find(({ sort, name }) => sort !== 'thing' && names.some((one) => startsWithWords(one, name)));
  return { role, title: spaced(names[0] ?? '') };
}

const ROUTE_WORDS = /^(route|path|patrol|lane|track)s?$/;
/** In tiles. */
const NEAR = 1.5;

/** The path of a line that is named for no role: one that is called a route, or a polyline that starts at a point. */
function routeOf(object: MapObject, { kind, objects, inTiles }: Sorting): MarkerRole | undefined {
  const [first] = object.line;
  if (!first) return undefined;
  const start = inTiles(first);
  const paths = kind.importable.filter(({ sort }) => sort === 'path');
  const ownersOf = (path: MarkerRole) =>
    [...objects].flatMap(([{ field }, found]) => (field === path.owner ? found : []));
  const near = paths.find((path) =>
    ownersOf(path).some(({ x, y }) => Math.hypot(x - start.x, y - start.y) <= NEAR),
  );
  if (![...object.names, object.layer].flatMap(wordsIn).some((word) => ROUTE_WORDS.test(word)))
    return object.isOpenLine && object.names.length === 0 ? near : undefined;
  return near ?? paths.find(({ owner }) => owner === undefined) ?? paths[0];
}

/** What an object's custom properties, and the line that it is drawn as, put inside its value. */
function contentsOf(object: MapObject, role: MarkerRole, { kind, inTiles, linked, reasons }: Sorting) {
  const inner = pathsInside(kind.roles, role);
  const paths = new Map<MarkerRole, Point[]>();
  if (inner[0] && object.line.length > 1) paths.set(inner[0], object.line.slice(1).map(inTiles));
  const others = object.properties.filter(({ name, line, source }) => {
    const path = inner.find((one) => findNamed(name, [one.key, one.name]));
    if (!path || !line) return true;
    paths.set(path, line.map(inTiles));
    if (source) linked.add(source);
    return false;
  });
  const decided = [
    'id',
    'x',
    'y',
    ...(role.sort === 'area' ? ['width', 'height'] : []),
    ...inner.map(({ key }) => key),
  ];
  const fields = fieldsFrom(others, role.item, decided, kind, (name, why) => {
    if (!others.some((one) => one.name === name && one.isLabel))
      reasons.add(`Left out the property "${name}" of "${object.names[0]}": ${why}`);
  });
  return { fields, paths };
}

/** Makes an object a value of its role, or gives the words for why it is not. */
function place(object: MapObject, role: MarkerRole, sorting: Sorting, holds?: Fields, title = '') {
  const { cell, inTiles, isInside, objects } = sorting;
  const isLine = object.line.length > 0;
  const at = inTiles((pathsInside(sorting.kind.roles, role).length > 0 && object.line[0]) || object);
  const found = objects.get(role) ?? [];
  if (!isInside(at)) return OUTSIDE;
  if (isReplacedWhole(role) && found.length > 0 && (!role.isList || isLine)) return '';
  objects.set(role, found);
  const id = importedId(title, importedId(role.name, 'item'));
  const { fields, paths } = contentsOf(object, role, sorting);
  // An object with no size of its own is an area of one tile.
  const size = { x: object.size.x / cell.x || 1, y: object.size.y / cell.y || 1 };
  if (role.sort === 'area') found.push({ id, x: at.x - size.x / 2, y: at.y - size.y / 2, size, fields });
  else if (role.sort === 'path' && isLine)
    for (const point of object.line) found.push({ id, ...inTiles(point), fields });
  else found.push({ id, ...at, fields: { ...holds, ...fields }, paths });
  return undefined;
}

/** Gives a line to the point that is nearest to its start, or a step to the only point. Else it gives the words for why not. */
function attach(object: MapObject, path: MarkerRole, { inTiles, isInside, objects, reasons }: Sorting) {
  const isLine = object.line.length > 0;
  const steps = (isLine ? object.line : [object]).map(inTiles);
  const away = ({ x, y }: Point) => Math.hypot(x - steps[0]!.x, y - steps[0]!.y);
  const owners = [...objects].flatMap(([{ field }, found]) => (field === path.owner ? found : []));
  const [owner, rival] = owners.toSorted((a, b) => away(a) - away(b));
  if (!steps.some(isInside)) return OUTSIDE;
  if (!owner?.paths) return `, as the map has no "${path.owner}"`;
  if (rival && !isLine) return `, as only a line tells which of the "${path.owner}" it is for`;
  if (isLine && owner.paths.has(path)) return `, as "${owner.id}" has its ${path.key} already`;
  owner.paths.set(path, [...(owner.paths.get(path) ?? []), ...steps]);
  for (const { name } of object.properties.filter(({ isLabel }) => !isLabel))
    reasons.add(`Left out the property "${name}" of "${object.names[0]}": a path inside a point takes none.`);
  return undefined;
}

/** The names that the kind's roles go by, as a sentence. */
function namingHint({ importable }: LayoutKind): string[] {
  const names = importable.flatMap(({ sort, name, holds }) =>
    sort === 'thing' ? Object.values(holds).map((held) => `one of the ${held}`) : `"${name}"`,
  );
  return names.length > 0
    ? [`An object is taken if it is named for ${[...new Set(names)].join(', or ')}.`]
    : [];
}

/** Sorts a level's objects into the roles that they are named for, and says which were left out. */
export function sortObjects(all: readonly MapObject[], kind: LayoutKind, frame: Frame) {
  const sorting: Sorting = { ...frame, kind, objects: new Map(), linked: new Set(), reasons: new Set() };
  const named = all.map((object) => ({ object, ...roleOf(object, kind) }));
  const outcomes = new Map<MapObject, string | undefined>();
  for (const { object, role, holds, title } of named)
    if (role && role.owner === undefined) outcomes.set(object, place(object, role, sorting, holds, title));
  // The points come first, since a path needs the one that it is inside of.
  const rest = named
    .filter(({ object }) => !outcomes.has(object) && !sorting.linked.has(object))
    .toSorted((a, b) => Number(!a.role) - Number(!b.role))
    .map(({ object, role }) => ({ object, role: role ?? routeOf(object, sorting) }));
  for (const { object, role } of rest)
    outcomes.set(object, role ? (role.owner === undefined ? place : attach)(object, role, sorting) : '');

  return {
    objects: sorting.objects,
    taken: new Set(all.filter((object) => outcomes.get(object) === undefined)),
    refusals: new Map(
      all.flatMap((object) =>
        outcomes.get(object) === undefined ? [] : [[object, outcomes.get(object)!] as const],
      ),
    ),
    reasons: [...(rest.some(({ role }) => !role) ? namingHint(kind) : []), ...sorting.reasons],
  };
}
