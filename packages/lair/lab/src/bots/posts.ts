import { distance, routeThrough, stageOf, type Point, type Terrain } from '@lair/sim';
import type { Situation } from './style.ts';

/** The defense stands on the heroes' ways, within this many pixels of where they end. */
const DEFENSE_DEPTH = 110;
const POST_SPACING = 12;

const postsByTerrain = new WeakMap<Terrain, Point[]>();

/** What a bot defends: the first crystal, or else where the Keeper started. */
export const homeOf = ({ world, rules }: Situation): Point =>
  stageOf(world, rules).layout.crystalPositions[0] ?? world.units[0].home;

/** Points on the last stretch of each entrance's route. */
export function postsOf(situation: Situation): Point[] {
  const { layout, terrain } = stageOf(situation.world, situation.rules);
  let posts = postsByTerrain.get(terrain);
  if (posts) return posts;
  const home = homeOf(situation);
  posts = [home];
  for (const entrance of layout.entrances) {
    const points = routeThrough(terrain, [entrance, ...entrance.waypoints, home])?.points.toReversed() ?? [];
    let walked = 0;
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index] as Point;
      const length = distance(from, to);
      for (let along = 0; along < length && walked + along < DEFENSE_DEPTH; along += POST_SPACING)
        posts.push({
          x: from.x + ((to.x - from.x) * along) / length,
          y: from.y + ((to.y - from.y) * along) / length,
        });
      walked += length;
    }
  }
  postsByTerrain.set(terrain, posts);
  return posts;
}
