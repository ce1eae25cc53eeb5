import {
  isInside,
  middleOf,
  objectiveStatus,
  routeThrough,
  stageOf,
  TICKS_PER_SECOND,
  type Point,
} from '@lair/sim';
import type { Situation } from './style.ts';

/** A bot gives up on an area after this long. */
const PATIENCE = 30 * TICKS_PER_SECOND;

/** How far a bot has come on its round of a room's areas. */
export interface Tour {
  stop: number;
  since: number;
}

/**
 * Where a bot goes in a room that an objective must win: round and round the areas that hear of being entered.
 * It cannot read what the objective asks, but a lever, an altar or a way out is such an area.
 */
export function nextSight({ world, rules }: Situation, tour: Tour): Point | undefined {
  const { layout, terrain } = stageOf(world, rules);
  if (layout.areas.length === 0 || !objectiveStatus(world, rules).some(({ wins }) => wins)) return undefined;
  const [keeper] = world.units;
  const sights = layout.areas.filter(({ triggers }) => triggers.some(({ on }) => on === 'enter'));
  for (let left = sights.length; left > 0; left--) {
    const area = sights[tour.stop % sights.length]!;
    const isDone = isInside(area, keeper) || world.time - tour.since > PATIENCE;
    if (!isDone && routeThrough(terrain, [keeper, middleOf(area)])) return middleOf(area);
    tour.stop++;
    tour.since = world.time;
  }
  return undefined;
}
