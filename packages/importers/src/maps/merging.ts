import { isFields, withAllowedNumbers, withArticle, type MarkerRole, type Point } from '@lairsmith/packs';
import { floorFinder, paint, type Ground } from './ground.ts';
import { isReplacedWhole, pathsInside, recordKey, type Fields, type LayoutKind } from './layout-kind.ts';
import { memoryOf } from './memory.ts';
import { freeId } from './names.ts';
import type { Found } from './objects.ts';
import type { FloorPlan } from './plan.ts';

/** A finished value of a role. */
type Item = Fields & Point;

/** What the values of a layout are placed by. */
interface Placing {
  kind: LayoutKind;
  tileSize: number;
  /** How far the old layout has moved, in tiles. */
  shift: Point;
  floorNear: (from: Point) => Point;
  note: (words: string) => void;
}

const itemsOf = (value: unknown) => [value ?? []].flat() as Item[];

/** An item at a position, or on the nearest floor. An area may lie over walls. */
function settle({ floorNear, note }: Placing, role: MarkerRole, item: Item, at: Point): Item {
  const free = role.sort === 'area' ? at : floorNear(at);
  if (free.x !== at.x || free.y !== at.y)
    note(`Moved ${withArticle(role)} out of a wall, from ${at.x}, ${at.y} to ${free.x}, ${free.y}.`);
  return withAllowedNumbers(role.item, { ...item, ...free });
}

/** One of the map's objects, in the layout's pixels. */
function brought(placing: Placing, role: MarkerRole, { id, x, y, size, fields, paths }: Found): Item {
  const pixels = (along: number) => Math.floor(along * placing.tileSize * 2) / 2;
  const at = { x: pixels(x), y: pixels(y) };
  const extent = size && { width: pixels(size.x), height: pixels(size.y) };
  const item: Item = { ...(role.item.properties?.id && { id }), ...fields, ...at, ...extent };
  for (const [path, steps] of paths ?? [])
    item[path.key] = steps.map((step, index) => brought(placing, path, { id: `step-${index + 1}`, ...step }));
  return settle(placing, role, item, at);
}

/** The paths inside an item of the old layout, moved along with its tiles. */
const keptPaths = (placing: Placing, role: MarkerRole, item: Item | undefined): Fields =>
  Object.fromEntries(
    pathsInside(placing.kind.roles, role)
      .filter(({ key }) => item?.[key] !== undefined)
      .map((path) => [path.key, itemsOf(item?.[path.key]).map((step) => kept(placing, path, step))]),
  );

/** An item of the old layout, moved along with its tiles. */
function kept(placing: Placing, role: MarkerRole, item: Item): Item {
  const { shift, tileSize } = placing;
  const at = { x: item.x + shift.x * tileSize, y: item.y + shift.y * tileSize };
  return { ...settle(placing, role, item, at), ...keptPaths(placing, role, item) };
}

/** Fields from the map. An object among them keeps the keys that it had and the map does not give, unless it names another plugin. */
const withInnerKept = <Given extends Fields>(given: Given, before: Fields = {}): Given =>
  Object.fromEntries(
    Object.entries(given).map(([key, value]) => {
      const old = before[key];
      return [key, isFields(value) && isFields(old) && value.use === old.use ? { ...old, ...value } : value];
    }),
  ) as Given;

/** What an item is remembered by: its id, or else its position. */
const markOf = ({ item }: MarkerRole, { id, x, y }: Item) => (item.properties?.id ? id : { x, y });

/** A role's values after an import, and the marks of those that came from the map. */
function mergeRole(
  placing: Placing,
  role: MarkerRole,
  found: readonly Found[],
  old: readonly Item[],
  earlier: unknown,
) {
  const text = (item: Item) => JSON.stringify(markOf(role, item));
  const marks = new Set([earlier ?? []].flat().map((mark) => JSON.stringify(mark)));
  const own = isReplacedWhole(role)
    ? found.length > 0
      ? []
      : old
    : old.filter((item) => !marks.has(text(item)));
  const ids = new Set(own.map(({ id }) => id));
  const fromMap = found.map((object) => {
    const id = freeId(object.id, (taken) => ids.has(taken));
    ids.add(id);
    const item = brought(placing, role, { ...object, id });
    // What was set here on one of the map's own stays with it.
    const before = role.isList
      ? old.find((other) => !own.includes(other) && text(other) === text(item))
      : old[0];
    const rest = Object.entries(before ?? {}).filter(([key]) => !(key in item || key in role.holds));
    const setHere = Object.fromEntries(rest);
    const paths = Object.entries(keptPaths(placing, role, setHere as Item)).filter(([key]) => !(key in item));
    return { ...withInnerKept(item, before), ...setHere, ...Object.fromEntries(paths) };
  });
  return {
    items: [...fromMap, ...own.map((item) => kept(placing, role, item))],
    marks: fromMap.map((item) => markOf(role, item)),
  };
}

/** A point or an area that the layout must have and the map lacks, as near to the middle as there is floor. */
function standIn(placing: Placing, role: MarkerRole, { tiles }: FloorPlan): Item {
  placing.note(`The map has no object named "${role.name}", so ${withArticle(role)} is in the middle.`);
  const [x, y] = [Math.floor((tiles[0]?.length ?? 0) / 2), Math.floor(tiles.length / 2)];
  const place = role.sort === 'area' ? { x, y, size: { x: 1, y: 1 } } : { x: x + 0.5, y: y + 0.5 };
  return brought({ ...placing, note() {} }, role, { id: role.name.toLowerCase(), ...place });
}

/** The pixels to a tile of a layout, or of a new one. */
export const tileSizeOf = (
  old: Fields | undefined,
  { roles: { grid, defaultTileSize } }: LayoutKind,
): number =>
  (typeof grid.tileSize === 'string' && (old?.[grid.tileSize] as number | undefined)) || defaultTileSize;

/** How many tiles the layout of an earlier import moves, as when an infinite map has grown to the left. */
export function shiftOf({ left, top }: FloorPlan, old: Fields | undefined): Point {
  const earlier = old?.imported as Partial<FloorPlan> | undefined;
  return { x: (earlier?.left ?? left) - left, y: (earlier?.top ?? top) - top };
}

/**
 * Lays a floor plan over the layout of an earlier import, if there was one, keeping what was added to it.
 * It gives the fields that the import decides, finished, in the order of their declaration.
 */
export function merge(
  plan: FloorPlan,
  map: string,
  old: Fields | undefined,
  kind: LayoutKind,
  note: (words: string) => void,
): Fields {
  const { roles, palette, schema, importable } = kind;
  const { grid } = roles;
  const [tileSize, shift] = [tileSizeOf(old, kind), shiftOf(plan, old)];
  const earlier = old?.imported as Fields | undefined;
  const ground = paint(
    plan.tiles,
    { legend: old?.[grid.legend], rows: old?.[grid.rows] } as Partial<Ground>,
    shift,
    Object.values(memoryOf(old)?.legend ?? {}),
    palette,
  );
  const placing = { kind, tileSize, shift, floorNear: floorFinder(ground, tileSize, palette), note };

  const imported: Fields = { map, left: plan.left, top: plan.top };
  const merged: Fields = {
    ...withInnerKept(plan.fields, old),
    [grid.legend]: ground.legend,
    [grid.rows]: ground.rows,
    imported,
  };
  if (typeof grid.tileSize === 'string' && schema.properties?.[grid.tileSize]?.default === undefined)
    merged[grid.tileSize] = tileSize;
  for (const role of roles.markers.filter(({ owner }) => owner === undefined)) {
    const found = plan.objects.get(role) ?? [];
    const { items, marks } = mergeRole(
      placing,
      role,
      found,
      itemsOf(old?.[role.key]),
      earlier?.[recordKey(role)],
    );
    merged[role.key] = role.isList
      ? items
      : (items[0] ?? (role.isRequired ? standIn(placing, role, plan) : undefined));
    if (importable.includes(role) && !isReplacedWhole(role)) imported[recordKey(role)] = marks;
  }
  const order = Object.keys(schema.properties ?? {});
  return Object.fromEntries(
    Object.entries(merged).toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b)),
  );
}
