import { MAX_LAYOUT_SIDE, type Point } from '@lair/sim';
import { Refusal } from '../refusal.ts';
import { sizeWithin, type GridLayer, type Level } from './map.ts';

/** What a level gives a layout. Positions are in tiles from the top left, with fractions. */
export interface FloorPlan {
  /** The map's cell that is the layout's first. */
  left: number;
  top: number;
  /** By row, then by column. */
  walls: boolean[][];
  crystals: Point[];
  keeper: Point | undefined;
  entrances: (Point & { id: string })[];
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
  if (painted.width < 0) throw new Refusal('The map is empty.');
  const bounds =
    Math.max(painted.width, painted.height) <= MAX_LAYOUT_SIDE || walls.filled.length === 0
      ? painted
      : boundsOf(walls.filled);
  return { ...bounds, ...sizeWithin(bounds.width, bounds.height, 'The map') };
}

/** Takes from a level its walls, and its objects named crystal, entrance or keeper. */
export function planOf(level: Level, layer: GridLayer): FloorPlan {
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
    crystals: [],
    keeper: undefined,
    entrances: [],
    leftOut: [...others, ...level.leftOut],
  };
  const unused = new Map<string, number>();
  for (const { names, x, y } of level.objects) {
    const at = { x: x / layer.cell.x - left, y: y / layer.cell.y - top };
    const role = names
      .map((name) => /^(crystal|entrance|keeper)(?![a-z])/i.exec(name.trim())?.[1]?.toLowerCase())
      .find(Boolean);
    const [name = ''] = names;
    if (!role || !isInside(at) || (role === 'keeper' && plan.keeper)) {
      const words = `${name ? `"${name}"` : 'with no name'}${role && !isInside(at) ? ', outside the map' : ''}`;
      unused.set(words, (unused.get(words) ?? 0) + 1);
    } else if (role === 'crystal') plan.crystals.push(at);
    else if (role === 'keeper') plan.keeper = at;
    else
      plan.entrances.push({
        id: freeId(idOf(name, 'entrance'), (id) => plan.entrances.some((other) => other.id === id)),
        ...at,
      });
  }
  for (const [words, count] of unused) plan.leftOut.push(`${count} object${count === 1 ? '' : 's'} ${words}`);
  return plan;
}
