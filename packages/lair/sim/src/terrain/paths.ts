import { distance, type Point } from '../geometry.ts';
import { BREAKABLE, centerOf, flagsOfTile, SOLID, tileAt, type Terrain } from './terrain.ts';

/** The cost of a tile from which the goal cannot be reached. */
export const UNREACHABLE = 0x7fffffff;

const STRAIGHT = 10;
const DIAGONAL = 14;
/** Breaking through is worth a detour of this many tenths of a tile. */
const BREAKING = 80;
/** All cached fields of a terrain hold at most this many tiles: 64 MB. */
const CACHED_TILES = 2 ** 24;

const STEP_X = [1, -1, 0, 0, 1, 1, -1, -1];
const STEP_Y = [0, 0, 1, -1, 1, -1, 1, -1];

/** The tile one step away in one of eight directions, or -1 if it is blocked or the step cuts a corner. */
export function neighbor(terrain: Terrain, tile: number, way: number, mask: number): number {
  const { width, height } = terrain;
  const dx = STEP_X[way] ?? 0;
  const dy = STEP_Y[way] ?? 0;
  const x = (tile % width) + dx;
  const y = Math.floor(tile / width) + dy;
  if (x < 0 || y < 0 || x >= width || y >= height) return -1;
  const next = y * width + x;
  if (way < 4) return flagsOfTile(terrain, next) & mask & ~BREAKABLE ? -1 : next;
  const around = flagsOfTile(terrain, tile + dx) | flagsOfTile(terrain, tile + dy * width);
  return (around | flagsOfTile(terrain, next) | flagsOfTile(terrain, tile)) & mask ? -1 : next;
}

function findWays(terrain: Terrain, mask: number): Uint8Array {
  const ways = new Uint8Array(terrain.flags.length);
  for (let tile = 0; tile < ways.length; tile++)
    for (let way = 0; way < 8; way++) if (neighbor(terrain, tile, way, mask) >= 0) ways[tile]! |= 1 << way;
  return ways;
}

/** For each tile, a bit for each of the eight ways in which a mover stopped by `mask` can step off it. */
const waysOf = (terrain: Terrain, mask: number): Uint8Array =>
  (terrain.ways[mask] ??= findWays(terrain, mask));

/** Whether nothing in `mask` is on a tile or on any of the eight round it. */
export const isOpenGround = (terrain: Terrain, tile: number, mask: number): boolean =>
  tile >= 0 && waysOf(terrain, mask)[tile] === 0xff;

/** The tiles whose cost has fallen, as a ring, and which tiles are in it. One search runs at a time. */
let queue = new Int32Array(0);
let queued = new Uint8Array(0);

function spread(terrain: Terrain, goal: number, mask: number): Int32Array {
  const { flags, width } = terrain;
  const costs = new Int32Array(flags.length).fill(UNREACHABLE);
  if (goal < 0) return costs;
  const ways = waysOf(terrain, mask);
  if (queue.length <= flags.length)
    [queue, queued] = [new Int32Array(flags.length + 1), new Uint8Array(flags.length)];
  costs[goal] = 0;
  queue[0] = goal;
  for (let head = 0, tail = 1; head !== tail; head = head + 1 === queue.length ? 0 : head + 1) {
    const tile = queue[head]!;
    queued[tile] = 0;
    const cost = costs[tile]! + (flags[tile]! & mask & BREAKABLE ? BREAKING : 0);
    for (let way = 0, open = ways[tile]!; open !== 0; way++, open >>= 1) {
      if (!(open & 1)) continue;
      const other = tile + STEP_Y[way]! * width + STEP_X[way]!;
      const total = cost + (way < 4 ? STRAIGHT : DIAGONAL);
      if (total >= costs[other]!) continue;
      costs[other] = total;
      if (queued[other]) continue;
      queued[other] = 1;
      queue[tail] = other;
      tail = tail + 1 === queue.length ? 0 : tail + 1;
    }
  }
  return costs;
}

/** The cost from every tile to a goal, for movers stopped by `mask`. All who share the goal share the field. */
export function flowField(terrain: Terrain, goal: number, mask: number): Int32Array {
  const { fields } = terrain;
  const key = goal * 8 + mask;
  let costs = fields.get(key);
  if (!costs) {
    if (fields.size * terrain.flags.length >= CACHED_TILES) fields.delete(fields.keys().next().value ?? 0);
    fields.set(key, (costs = spread(terrain, goal, mask)));
  }
  return costs;
}

/** The next tile on the shortest way to a goal, or -1 if there is none or this is it. */
export function nextTile(terrain: Terrain, from: number, goal: number, mask: number): number {
  if (from < 0 || goal < 0 || from === goal) return -1;
  const costs = flowField(terrain, goal, mask);
  const { flags, width } = terrain;
  let best = -1;
  let least = UNREACHABLE;
  for (let way = 0, open = waysOf(terrain, mask)[from]!; open !== 0; way++, open >>= 1) {
    const tile = from + STEP_Y[way]! * width + STEP_X[way]!;
    if (!(open & 1) || costs[tile]! >= costs[from]!) continue;
    const toll = flags[tile]! & mask & BREAKABLE ? BREAKING : 0;
    const total = costs[tile]! + toll + (way < 4 ? STRAIGHT : DIAGONAL);
    if (total >= least) continue;
    best = tile;
    least = total;
  }
  return best;
}

/** Whether a straight line meets nothing in `mask`. Passing exactly through a corner touches both sides. */
export function isClearLine(terrain: Terrain, from: Point, to: Point, mask: number): boolean {
  const { tileSize, width } = terrain;
  const goal = tileAt(terrain, to.x, to.y);
  let tile = tileAt(terrain, from.x, from.y);
  if (goal < 0 || tile < 0) return false;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let columns = Math.abs((goal % width) - (tile % width));
  let rows = Math.abs(Math.floor(goal / width) - Math.floor(tile / width));
  // How far along the line, from 0 to 1, the next tile edge of each axis lies.
  let edgeX = (dx > 0 ? tileSize - (from.x % tileSize) : from.x % tileSize) / Math.abs(dx);
  let edgeY = (dy > 0 ? tileSize - (from.y % tileSize) : from.y % tileSize) / Math.abs(dy);
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy) * width;
  while (columns + rows > 0) {
    if (rows === 0 || (columns > 0 && edgeX <= edgeY)) {
      if (rows > 0 && edgeX === edgeY && flagsOfTile(terrain, tile + stepY) & mask) return false;
      tile += stepX;
      edgeX += tileSize / Math.abs(dx);
      columns--;
    } else {
      tile += stepY;
      edgeY += tileSize / Math.abs(dy);
      rows--;
    }
    if (flagsOfTile(terrain, tile) & mask) return false;
  }
  return true;
}

/** The way that a mover stopped by `mask` takes through some stops, and its length in pixels; nothing if it is cut. */
export function routeThrough(
  terrain: Terrain,
  stops: readonly Point[],
  mask = SOLID,
): { points: Point[]; length: number } | undefined {
  const points: Point[] = [];
  let length = 0;
  const add = ({ x, y }: Point) => {
    length += distance(points.at(-1) ?? { x, y }, { x, y });
    points.push({ x, y });
  };
  for (const stop of stops) {
    const goal = tileAt(terrain, stop.x, stop.y);
    for (let here = points.at(-1); here && !isClearLine(terrain, here, stop, mask); here = points.at(-1)) {
      const next = nextTile(terrain, tileAt(terrain, here.x, here.y), goal, mask);
      if (next < 0) return undefined;
      add(centerOf(terrain, next));
    }
    add(stop);
  }
  return { points, length };
}
