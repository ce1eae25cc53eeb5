import { centerOf, flagsAt, tileAt, UNSEEN, WALL, SOLID, BREAKABLE, type Point } from '@lairsmith/sim';
import { sightAt, type Stage } from '../scene/frame.ts';

/** Straight steps first, so that of two ways as long the straighter is taken. */
const STEPS = [0, 1, -1]
  .flatMap((x) => [0, 1, -1].map((y) => ({ x, y })))
  .slice(1)
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/**
 * The Keeper's way toward a point over ground that it has seen: the middle of the nearest tile that it knows a way to,
 * and the first step there. Nothing if it stands there already. The dark has no part in it, so a click gives nothing away.
 */
export function knownWay(stage: Stage, toward: Point): { goal: Point; step: Point } | undefined {
  const { terrain, world } = stage;
  const [keeper] = world.units;
  const { tileSize } = terrain;
  const stoppedBy = keeper.flying ? WALL : SOLID & ~BREAKABLE;
  const isOpen = (x: number, y: number) =>
    !(flagsAt(terrain, x, y) & stoppedBy) && sightAt(stage, { x, y }) !== UNSEEN;
  const firstSteps = new Map<number, Point | undefined>([[tileAt(terrain, keeper.x, keeper.y), undefined]]);
  let [best, least]: [ReturnType<typeof knownWay>, number] = [undefined, Infinity];
  // A Map's iterator reaches what is added on the way, which makes it the queue of a breadth-first search.
  for (const [tile, first] of firstSteps) {
    const here = centerOf(terrain, tile);
    const miss = Math.hypot(here.x - toward.x, here.y - toward.y);
    if (miss < least) [best, least] = [first && { goal: here, step: first }, miss];
    if (tile === tileAt(terrain, toward.x, toward.y)) break;
    for (const step of STEPS) {
      const [x, y] = [here.x + step.x * tileSize, here.y + step.y * tileSize];
      const next = tileAt(terrain, x, y);
      if (!firstSteps.has(next) && isOpen(x, y) && isOpen(here.x, y) && isOpen(x, here.y))
        firstSteps.set(next, first ?? step);
    }
  }
  return best;
}
