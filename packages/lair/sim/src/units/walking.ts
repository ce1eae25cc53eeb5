import { length, type Point } from '../geometry.ts';
import { costsTo } from '../terrain/costs.ts';
import { isClearLine, nextTile } from '../terrain/paths.ts';
import { isOpenGround, neighbor } from '../terrain/steps.ts';
import {
  BREAKABLE,
  flagsAt,
  flagsOfTile,
  GAP,
  SOLID,
  tileAt,
  WALL,
  type Terrain,
} from '../terrain/terrain.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { Unit } from '../world.ts';
import { UNPLANNED } from './state.ts';

/** Values of a unit's `via` that are no tile, beside `UNPLANNED`. */
const STRAIGHT = -2;
const NO_WAY = -3;

/** A unit's middle keeps this share of a tile between itself and a wall that it walks at. */
const CLEARANCE = 0.28;
/** However fast a unit is, it crosses no more tiles than this in a tick. */
const MOST_TILES_A_TICK = 8;

/** The terrain flags that stop a unit. */
export const maskOf = (unit: Unit): number =>
  unit.flying ? WALL : unit.side === 'keeper' ? WALL | GAP : SOLID;

/** Moves a unit by a vector, as far as walls allow, sliding along them. */
export function slide(terrain: Terrain, unit: Unit, dx: number, dy: number): void {
  const { tileSize } = terrain;
  const mask = maskOf(unit);
  const margin = tileSize * CLEARANCE;
  const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / (tileSize / 2));
  dx /= steps;
  dy /= steps;
  for (let i = Math.min(steps, 8 * MOST_TILES_A_TICK); i > 0; i--) {
    if (dx !== 0 && !(flagsAt(terrain, unit.x + dx + (dx > 0 ? margin : -margin), unit.y) & mask))
      unit.x += dx;
    if (dy !== 0 && !(flagsAt(terrain, unit.x, unit.y + dy + (dy > 0 ? margin : -margin)) & mask))
      unit.y += dy;
  }
}

/** How far a unit walks in one tick. */
export const strideOf = (terrain: Terrain, unit: Unit): number =>
  Math.min(unit.speed / TICKS_PER_SECOND, MOST_TILES_A_TICK * terrain.tileSize);

/** One tick's walk in a straight line, ending no nearer than `stopAt`. */
export function walkStraight(terrain: Terrain, unit: Unit, x: number, y: number, stopAt: number): void {
  const dx = x - unit.x;
  const dy = y - unit.y;
  const away = length(dx, dy);
  const stride = Math.min(strideOf(terrain, unit), away - stopAt);
  if (stride <= 0) return;
  const fromX = unit.x;
  const fromY = unit.y;
  if (stride <= terrain.tileSize / 2 && isOpenGround(terrain, tileAt(terrain, fromX, fromY), maskOf(unit))) {
    unit.x += (dx / away) * stride;
    unit.y += (dy / away) * stride;
    return;
  }
  slide(terrain, unit, (dx / away) * stride, (dy / away) * stride);
  // Against a wall, the blocked part of the stride goes along the wall instead.
  if (unit.x === fromX && dx !== 0)
    slide(terrain, unit, 0, towards(y - unit.y, stride - Math.abs(unit.y - fromY)));
  else if (unit.y === fromY && dy !== 0)
    slide(terrain, unit, towards(x - unit.x, stride - Math.abs(unit.x - fromX)), 0);
}

const towards = (offset: number, most: number) =>
  Math.sign(offset) * Math.min(Math.abs(offset), Math.max(0, most));

function walkToTile(terrain: Terrain, unit: Unit, tile: number): void {
  const { width, tileSize } = terrain;
  walkStraight(
    terrain,
    unit,
    ((tile % width) + 0.5) * tileSize,
    (Math.floor(tile / width) + 0.5) * tileSize,
    0,
  );
}

/** One tick's walk by the shortest way. Returns the breakable tile that stands in it, or -1. */
export function walkPath(terrain: Terrain, unit: Unit, goal: Point, stopAt: number): number {
  const mask = maskOf(unit);
  if (unit.via === UNPLANNED || (unit.via >= 0 && unit.via === tileAt(terrain, unit.x, unit.y))) {
    if (isClearLine(terrain, unit, goal, mask)) unit.via = STRAIGHT;
    else {
      const next = nextTile(terrain, tileAt(terrain, unit.x, unit.y), tileAt(terrain, goal.x, goal.y), mask);
      unit.via = next < 0 ? NO_WAY : next;
    }
  }
  if (unit.via === STRAIGHT) walkStraight(terrain, unit, goal.x, goal.y, stopAt);
  if (unit.via < 0) return -1;
  walkToTile(terrain, unit, unit.via);
  return flagsOfTile(terrain, unit.via) & mask & BREAKABLE ? unit.via : -1;
}

/** One tick's run to whichever next tile is the longest walk from a threat. */
export function walkAway(terrain: Terrain, unit: Unit, threat: Point): void {
  const mask = maskOf(unit);
  const here = tileAt(terrain, unit.x, unit.y);
  if (unit.via === UNPLANNED || unit.via === here) {
    const costFrom = costsTo(terrain, tileAt(terrain, threat.x, threat.y), mask);
    let best = here;
    for (let way = 0; way < 8; way++) {
      const tile = neighbor(terrain, here, way, mask);
      if (tile >= 0 && !(flagsOfTile(terrain, tile) & mask) && costFrom(tile) > costFrom(best)) best = tile;
    }
    unit.via = best === here ? NO_WAY : best;
  }
  if (unit.via >= 0) walkToTile(terrain, unit, unit.via);
}
