import type { Point } from '../geometry.ts';
import { neighbor } from './steps.ts';
import { BREAKABLE, flagsOfTile, tileAt, type Terrain } from './terrain.ts';

const STRAIGHT_WAYS = [0, 1, 2, 3];

/** Numbers each stretch of tiles that a mover stopped by `mask` can cross, from 1. What stops it for good has 0. */
function numberRegions(terrain: Terrain, mask: number): Int32Array {
  const regions = new Int32Array(terrain.flags.length);
  for (let start = 0; start < regions.length; start++) {
    if (regions[start] !== 0 || flagsOfTile(terrain, start) & mask & ~BREAKABLE) continue;
    regions[start] = start + 1;
    const found = [start];
    for (const tile of found)
      for (const way of STRAIGHT_WAYS) {
        const next = neighbor(terrain, tile, way, mask);
        if (next < 0 || regions[next] !== 0) continue;
        regions[next] = start + 1;
        found.push(next);
      }
  }
  return regions;
}

/** Whether a mover stopped by `mask` can get to a point or, if it cannot stand there, to a tile beside it. */
export function hasWay(terrain: Terrain, from: Point, to: Point, mask: number): boolean {
  const regions = (terrain.regions[mask] ??= numberRegions(terrain, mask));
  const here = regions[tileAt(terrain, from.x, from.y)];
  const goal = tileAt(terrain, to.x, to.y);
  if (goal < 0) return false;
  if (regions[goal] !== 0) return regions[goal] === here;
  return STRAIGHT_WAYS.some((way) => regions[neighbor(terrain, goal, way, mask)] === here);
}
