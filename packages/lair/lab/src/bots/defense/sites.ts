// Where a purchase can go.
import {
  below,
  centerOf,
  distance,
  flagsOfTile,
  oneOf,
  refusalAt,
  SOLID,
  stageOf,
  tileAt,
  type Point,
  type Terrain,
} from '@lair/sim';
import type { Situation } from '../style.ts';
import { homeOf, lanesOf } from './lanes.ts';
import { plannedGround, remembered } from './remembering.ts';

const TRIES = 12;
/** No more squares than this are weighed for a trap. */
const MOST_SITES = 200;

const known = remembered<Terrain, number[]>();

/** The open squares on the heroes' ways and beside them. */
export function sitesOf(situation: Situation): number[] {
  const terrain = plannedGround(situation);
  return known(terrain, () => {
    const around = [-1, 0, 1].map((tiles) => tiles * terrain.tileSize);
    const squares = [homeOf(situation), ...[...lanesOf(situation).values()].flat().toReversed()].flatMap(
      ({ x, y }) => around.flatMap((dx) => around.map((dy) => tileAt(terrain, x + dx, y + dy))),
    );
    const open = [...new Set(squares)].filter((square) => !(flagsOfTile(terrain, square) & SOLID));
    const stride = Math.ceil(open.length / MOST_SITES);
    return open.filter((_, index) => index % stride === 0);
  });
}

/** A free point near one of some, by luck. */
export function siteNear(
  { world, rules, dice }: Situation,
  kind: 'monsters' | 'traps',
  points: Point[],
): Point | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const { x, y } = oneOf(dice, points)!;
    const spread = (kind === 'traps' ? 0 : 12) + 3 * tries;
    const at = { x: x + below(dice, 2 * spread + 1) - spread, y: y + below(dice, 2 * spread + 1) - spread };
    if (!refusalAt(world, rules, kind, at)) return at;
  }
  return undefined;
}

/** The middles of all squares, the nearest to the crystal first. */
export function sitesRoundHome(situation: Situation): Point[] {
  const { terrain } = stageOf(situation.world, situation.rules);
  const home = homeOf(situation);
  return terrain.tiles
    .map((_, square) => centerOf(terrain, square))
    .sort((a, b) => distance(a, home) - distance(b, home));
}
