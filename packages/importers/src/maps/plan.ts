import { bareName } from '@lairsmith/core';
import { MAX_LAYOUT_SIDE, type MarkerRole, type Point } from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import { isReplacedWhole, type LayoutKind } from './layout-kind.ts';
import { sizeWithin, type GridLayer, type Level } from './map.ts';

/** One value that a map gives a role. An area's position is its top left corner. */
export interface Found extends Point {
  id: string;
  /** An area's. */
  size?: Point;
  /** A thing's reference. */
  holds?: Record<string, string>;
}

/** What a level gives a layout. Positions are in tiles from the top left, with fractions. */
export interface FloorPlan {
  /** The map's cell that is the layout's first. */
  left: number;
  top: number;
  /** By row, then by column. */
  walls: boolean[][];
  objects: Map<MarkerRole, Found[]>;
  leftOut: string[];
}

/** A name as an id: lower-case letters, digits and dashes, from a letter on. */
export function idOf(name: string, fallback: string): string {
  const id = name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/[^a-z0-9]+/g, '-')
    .replaceAll(/^-|-$/g, '')
    .slice(0, 60);
  return /^[a-z]/.test(id) ? id : id ? `${fallback}-${id}` : fallback;
}

/** The id, or the first of `id-2`, `id-3` and so on that is not taken. */
export function freeId(id: string, isTaken: (id: string) => boolean): string {
  let free = id;
  for (let number = 2; isTaken(free); number++) free = `${id}-${number}`;
  return free;
}

function boundsOf(cells: Iterable<Point>) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** An infinite map is cut to all that is painted, or if that is too large, to its walls. */
function extentOf(level: Level, walls: GridLayer) {
  if (walls.size) return { left: 0, top: 0, ...walls.size };
  const painted = boundsOf(level.layers.flatMap(({ filled }) => filled));
  if (painted.width < 0) throw new ImportError('The map is empty.');
  const bounds =
    Math.max(painted.width, painted.height) <= MAX_LAYOUT_SIDE || walls.filled.length === 0
      ? painted
      : boundsOf(walls.filled);
  return { ...bounds, ...sizeWithin(bounds.width, bounds.height, 'The map') };
}

/** A name without its case and its separators, so that `Health_Pack` is `health-pack`. */
const lettersOf = (name: string) => name.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');

/** Whether a name starts with the words of another: `Player_Start 2` with `playerStart`. */
const startsWith = (name: string, words: string) =>
  new RegExp(
    `^${Array.from(lettersOf(words)).join(words === lettersOf(words) ? '' : '[ _-]?')}(?![a-z])`,
    'i',
  ).test(name.trim());

/** The role that an object's name gives it. A thing goes by its definition's id, and all else by its role's name. */
function roleNamed(name: string, kind: LayoutKind): { role: MarkerRole; holds?: Found['holds'] } | undefined {
  const longestFirst = kind.importable.toSorted((a, b) => b.name.length - a.name.length);
  const marker = longestFirst.find((role) => role.sort !== 'thing' && startsWith(name, role.name));
  if (marker) return { role: marker };
  const isNamed = (id: string) => [id, bareName(id)].some((one) => lettersOf(one) === lettersOf(name));
  for (const role of kind.importable)
    for (const [key, held] of Object.entries(role.holds)) {
      const id = Object.keys(kind.definitions(held)).find(isNamed);
      if (id !== undefined) return { role, holds: { [key]: id } };
    }
  return undefined;
}

/** Takes from a level its walls, and those of its objects that are named for a role. */
export function planOf(level: Level, layer: GridLayer, kind: LayoutKind): FloorPlan {
  const { left, top, width, height } = extentOf(level, layer);
  const isInside = ({ x, y }: Point) => x >= 0 && y >= 0 && x < width && y < height;
  const walls = Array.from({ length: height }, () => Array<boolean>(width).fill(false));
  for (const { x, y } of layer.filled)
    if (isInside({ x: x - left, y: y - top })) walls[y - top]![x - left] = true;

  const others = level.layers.filter((other) => other !== layer).map(({ name }) => `the layer "${name}"`);
  const plan: FloorPlan = {
    left,
    top,
    walls,
    objects: new Map(),
    leftOut: [...others, ...level.leftOut],
  };
  const unused = new Map<string, number>();
  const inTiles = ({ x, y }: Point) => ({ x: x / layer.cell.x - left, y: y / layer.cell.y - top });
  for (const object of level.objects) {
    const at = inTiles(object);
    const { role, holds } = object.names.map((name) => roleNamed(name, kind)).find(Boolean) ?? {};
    const [name = ''] = object.names;
    const found = (role && plan.objects.get(role)) ?? [];
    const isSecond =
      role && isReplacedWhole(role) && found.length > 0 && (!role.isList || object.line.length > 0);
    if (!role || !isInside(at) || isSecond) {
      const words = `${name ? `"${name}"` : 'with no name'}${role && !isInside(at) ? ', outside the map' : ''}`;
      unused.set(words, (unused.get(words) ?? 0) + 1);
      continue;
    }
    plan.objects.set(role, found);
    const id = idOf(name, idOf(role.name, 'item'));
    // An object with no size of its own is an area of one tile.
    const size = { x: object.size.x / layer.cell.x || 1, y: object.size.y / layer.cell.y || 1 };
    if (role.sort === 'area') found.push({ id, x: at.x - size.x / 2, y: at.y - size.y / 2, size });
    else if (role.sort === 'path' && object.line.length > 0)
      for (const point of object.line) found.push({ id, ...inTiles(point) });
    else found.push({ id, ...at, holds });
  }
  for (const [words, count] of unused) plan.leftOut.push(`${count} object${count === 1 ? '' : 's'} ${words}`);
  return plan;
}
