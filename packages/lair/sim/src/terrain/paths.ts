import { distance, type Point } from '../geometry.ts';
import { costsTo } from './costs.ts';
import { costOfStep, stepFrom, UNREACHABLE, waysOf } from './steps.ts';
import { centerOf, flagsOfTile, SOLID, tileAt, type Terrain } from './terrain.ts';

/** The next tile on the shortest way to a goal, or -1 if there is none or this is it. */
export function nextTile(terrain: Terrain, from: number, goal: number, mask: number): number {
  if (from < 0 || goal < 0 || from === goal) return -1;
  const costFrom = costsTo(terrain, goal, mask);
  const here = costFrom(from);
  let best = -1;
  let least = UNREACHABLE;
  for (let way = 0, open = waysOf(terrain, mask)[from]!; open !== 0; way++, open >>= 1) {
    if (!(open & 1)) continue;
    const tile = stepFrom(terrain, from, way);
    const cost = costFrom(tile);
    const total = cost + costOfStep(terrain, tile, way, mask);
    if (cost >= here || total >= least) continue;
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
