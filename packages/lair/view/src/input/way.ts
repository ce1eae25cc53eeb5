import {
  centerOf,
  findDefinition,
  flagsAt,
  hazardsOf,
  tileAt,
  usefulItems,
  UNSEEN,
  WALL,
  SOLID,
  BREAKABLE,
  EXIT,
  type Point,
} from '@lair/sim';
import { sightAt, type Stage } from '../scene/frame.ts';

/** The middle of a tile, and the Keeper's first step there. */
export interface Way {
  goal: Point;
  step: Point;
}

/** Straight steps first, so that of two ways as long the straighter is taken. */
const STEPS = [0, 1, -1]
  .flatMap((x) => [0, 1, -1].map((y) => ({ x, y })))
  .slice(1)
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

const isExit = ({ terrain }: Stage, { x, y }: Point) => (flagsAt(terrain, x, y) & EXIT) !== 0;

/** The squares that a walk may end on, and does not cross: those that harm, unless it starts on one, and a bystander's. */
function shunned({ world, rules, terrain }: Stage): Set<number> {
  const tileOf = ({ x, y }: Point) => tileAt(terrain, x, y);
  const hazards = hazardsOf(world, rules);
  const bystanders = world.units.filter(({ side }) => side === 'neutral').map(tileOf);
  return new Set([...(hazards.has(tileOf(world.units[0])) ? [] : hazards), ...bystanders]);
}

/**
 * The Keeper's ways over ground that it has seen, the shortest first. The dark has no part in them, so they give
 * nothing away, and none leads across an exit, which would end the room.
 */
function* knownWays(stage: Stage): Generator<Way> {
  const { terrain, world } = stage;
  const [keeper] = world.units;
  const { tileSize } = terrain;
  const stoppedBy = keeper.flying ? WALL : SOLID & ~BREAKABLE;
  const isOpen = (x: number, y: number) =>
    !(flagsAt(terrain, x, y) & stoppedBy) && sightAt(stage, { x, y }) !== UNSEEN;
  const deadEnds = shunned(stage);
  const firstSteps = new Map<number, Point | undefined>([[tileAt(terrain, keeper.x, keeper.y), undefined]]);
  // A Map's iterator reaches what is added on the way, which makes it the queue of a breadth-first search.
  for (const [tile, first] of firstSteps) {
    const here = centerOf(terrain, tile);
    if (first) yield { goal: here, step: first };
    if (first && (isExit(stage, here) || deadEnds.has(tile))) continue;
    for (const step of STEPS) {
      const [x, y] = [here.x + step.x * tileSize, here.y + step.y * tileSize];
      const next = tileAt(terrain, x, y);
      if (!firstSteps.has(next) && isOpen(x, y) && isOpen(here.x, y) && isOpen(x, here.y))
        firstSteps.set(next, first ?? step);
    }
  }
}

function firstWay(stage: Stage, wanted: (goal: Point) => boolean): Way | undefined {
  for (const way of knownWays(stage)) if (wanted(way.goal)) return way;
  return undefined;
}

/** The way to the known tile that is nearest to a point. Nothing if the Keeper stands on it. */
export function wayToward(stage: Stage, toward: Point): Way | undefined {
  const { terrain, world } = stage;
  const missOf = ({ x, y }: Point) => Math.hypot(x - toward.x, y - toward.y);
  let [best, least]: [Way | undefined, number] = [undefined, missOf(world.units[0])];
  for (const way of knownWays(stage)) {
    if (tileAt(terrain, way.goal.x, way.goal.y) === tileAt(terrain, toward.x, toward.y)) return way;
    if (missOf(way.goal) < least && !isExit(stage, way.goal)) [best, least] = [way, missOf(way.goal)];
  }
  return best;
}

/** The way to the nearest known gold or item to carry, or else to the nearest edge of the dark. */
export function wayToExplore(stage: Stage): Way | undefined {
  const { terrain, world, rules } = stage;
  const tileOf = ({ x, y }: Point) => tileAt(terrain, x, y);
  // Gold that is not picked up would draw the Keeper back for ever.
  const piles = world.run.autoPickup ? world.gold.filter(({ seen }) => seen) : [];
  const finds = usefulItems(world, rules).filter(({ definition, wasCarried }) => {
    const { carried, slot } = findDefinition(world, rules, 'items', definition) ?? {};
    return !wasCarried && (carried || slot !== undefined);
  });
  const prizes = new Set([...piles, ...finds].map(tileOf));
  const avoided = shunned(stage);
  const isSafe = (goal: Point) => !isExit(stage, goal) && !avoided.has(tileOf(goal));
  const bordersDark = ({ x, y }: Point) =>
    STEPS.map((step) => ({ x: x + step.x * terrain.tileSize, y: y + step.y * terrain.tileSize })).some(
      (beside) => tileOf(beside) >= 0 && sightAt(stage, beside) === UNSEEN,
    );
  return (
    firstWay(stage, (goal) => prizes.has(tileOf(goal)) && isSafe(goal)) ??
    firstWay(stage, (goal) => bordersDark(goal) && isSafe(goal))
  );
}

/** The way to the nearest known exit. */
export const wayOut = (stage: Stage): Way | undefined => firstWay(stage, (goal) => isExit(stage, goal));
