// The ways that heroes will take, as evenly spaced points.
import { distance, keyed, routeThrough, SOLID, stageOf, type Point, type Terrain } from '@lair/sim';
import type { Situation } from '../style.ts';
import { plannedGround, rememberedByName } from './remembering.ts';

/** Of a longer way, only so many points at its end are planned for. */
const MOST_POINTS = 160;

/** The pixels between two points of a lane. */
export const stepOf = ({ tileSize }: Terrain): number => tileSize / 2;

/** What a bot defends: the first crystal, or else where the Keeper started. */
export const homeOf = ({ world, rules }: Situation): Point =>
  stageOf(world, rules).layout.crystalPositions[0] ?? world.units[0].home;

function spaced(corners: readonly Point[], step: number): Point[] {
  const points: Point[] = [];
  let along = 0;
  for (const [index, to] of corners.slice(1).entries()) {
    const from = corners[index]!;
    const length = distance(from, to);
    for (; along < length; along += step)
      points.push({
        x: from.x + ((to.x - from.x) * along) / length,
        y: from.y + ((to.y - from.y) * along) / length,
      });
    along -= length;
  }
  return points;
}

const known = rememberedByName<Terrain, Map<string, Point[]>>();

/** By the key of each entrance, the way from it to the crystal for those whom `mask` stops. */
export function lanesOf(situation: Situation, mask = SOLID): Map<string, Point[]> {
  const terrain = plannedGround(situation);
  return known(terrain, mask, () => {
    const { entrances } = stageOf(situation.world, situation.rules).layout;
    const lanes = keyed(entrances).map(([key, from]): [string, Point[]] => {
      const corners = routeThrough(terrain, [from, ...from.waypoints, homeOf(situation)], mask)?.points ?? [];
      return [key, spaced(corners, stepOf(terrain)).slice(-MOST_POINTS)];
    });
    return new Map(lanes);
  });
}
