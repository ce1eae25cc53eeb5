import type { Refusal } from '../events.ts';
import { distance, nearest, type Point } from '../geometry.ts';
import { isInSight } from '../sight/sight.ts';
import type { Sim } from '../sim.ts';
import { centerOf, freePoint, tileAt, WALL } from '../terrain/terrain.ts';
import { isA } from '../units/scope.ts';
import type { Unit } from '../world.ts';
import { ABILITY, type Listing } from './listing.ts';

/** Where an action goes off, and on which unit. */
export interface Aim {
  at: Point;
  target?: Unit;
}

/** The point itself or, if that is too far, the farthest one toward it. */
function within(from: Point, point: Point, range: number): Point {
  const share = Math.min(1, range / Math.max(1, distance(from, point)));
  return { x: from.x + (point.x - from.x) * share, y: from.y + (point.y - from.y) * share };
}

function unitAt(sim: Sim, { action: { targets }, as, unit, trap }: Listing, point: Point): Unit | undefined {
  const { crowd, terrain } = sim;
  const reach = terrain.tileSize;
  const units = targets === 'any' ? crowd.near(point, reach) : crowd[targets]('keeper', point, reach);
  const holder = as === 'upgrade' && !trap ? unit : undefined;
  return nearest(
    point,
    units.filter((other) => other !== holder && isInSight(sim, other)),
  );
}

/** What an action's aim comes to, or why it will not do. The Keeper's `ability` falls short where others are refused. */
export function takeAim(sim: Sim, listing: Listing, { x = 0, y = 0 }: Partial<Point>): Aim | Refusal {
  const { terrain } = sim;
  const { id, action, unit, trap } = listing;
  const from = trap ?? unit;
  const { aim, range = Infinity, tiles } = action;
  if (aim === 'none') return { at: { x: from.x, y: from.y } };
  if (id === ABILITY) return { at: freePoint(terrain, within(from, { x, y }, range), WALL) };

  const target = aim === 'unit' ? unitAt(sim, listing, { x, y }) : undefined;
  if (aim === 'unit' && !target) return 'no-target';
  const point = target ? { x: target.x, y: target.y } : { x, y };
  const square = tileAt(terrain, point.x, point.y);
  if (aim === 'tile' && square < 0) return 'blocked';
  if (tiles.length > 0 && !tiles.some((tile) => isA(sim, 'tiles', terrain.tiles[square] ?? '', tile)))
    return 'blocked';
  const at = aim === 'tile' ? centerOf(terrain, square) : point;
  if (distance(from, at) > range) return 'range';
  return { at: aim === 'point' ? freePoint(terrain, at, WALL) : at, target };
}
