// Where a room is best held.
import {
  centerOf,
  distance,
  flagsAt,
  GAP,
  tileAt,
  WALL,
  type Point,
  type RoomChoice,
  type Terrain,
} from '@lair/sim';
import { best, type Situation } from '../style.ts';
import { homeOf, lanesOf } from './lanes.ts';
import { plannedGround, remembered } from './remembering.ts';

/** A passage is a gate if it is no wider than so many tiles. */
const WIDEST_GATE = 3;
/** The defenders stand so many points of a lane behind a gate, and no gate is nearer than `APPROACH` to an entrance. */
const [BEHIND, APPROACH] = [4, 8];
/** Defenders are posted on the lanes, within so many tiles of the stand. */
const POST_TILES = 1.8;

/** Where the Keeper's side waits for the heroes. */
export interface Stand extends Point {
  /** The squares across the narrows before it, if it has any. */
  gate: Point[];
  /** Points on the heroes' ways, close by. */
  posts: Point[];
}

/** The open squares in a line across a lane, as far as a gate could be wide and one more. */
function crossing(terrain: Terrain, at: Point, next: Point): Point[] {
  const { tileSize } = terrain;
  const middle = centerOf(terrain, tileAt(terrain, at.x, at.y));
  const [dx, dy] = Math.abs(next.x - at.x) > Math.abs(next.y - at.y) ? [0, tileSize] : [tileSize, 0];
  const squares = [middle];
  for (const way of [-1, 1])
    for (let far = 1; far <= WIDEST_GATE; far++) {
      const square = { x: middle.x + way * far * dx, y: middle.y + way * far * dy };
      if (flagsAt(terrain, square.x, square.y) & (WALL | GAP)) break;
      squares.push(square);
    }
  return squares;
}

/** The narrowest passage that every lane goes through; among equals, the nearest to the crystal. */
function narrows(
  terrain: Terrain,
  [lane = [], ...others]: Point[][],
): { at: Point; gate: Point[] } | undefined {
  const isShared = (point: Point) =>
    others.every((other) => other.some((each) => distance(each, point) <= terrain.tileSize));
  const passages = lane
    .slice(APPROACH, -BEHIND)
    .map((point, index) => ({
      point,
      at: lane[APPROACH + index + BEHIND]!,
      gate: crossing(terrain, point, lane[APPROACH + index + 1]!),
    }))
    .filter(({ point, gate }) => gate.length <= WIDEST_GATE && isShared(point));
  return best(passages.toReversed(), ({ gate }) => -gate.length);
}

function standAt(situation: Situation, { x, y }: Point, gate: Point[]): Stand {
  const reach = POST_TILES * plannedGround(situation).tileSize;
  const posts = [...lanesOf(situation).values()].flat().filter((point) => distance(point, { x, y }) <= reach);
  return { x, y, gate, posts: [{ x, y }, ...posts] };
}

const known = remembered<RoomChoice, { planned: Stand; home: Stand }>();

const standsOf = (situation: Situation) =>
  known(situation.world.run.room, () => {
    const found = narrows(plannedGround(situation), [...lanesOf(situation).values()]);
    const home = standAt(situation, homeOf(situation), []);
    return { home, planned: found ? standAt(situation, found.at, found.gate) : home };
  });

/** Where the room is best held, as it was when the bot came in. */
export const plannedStand = (situation: Situation): Stand => standsOf(situation).planned;

/** Where this bot holds the room. */
export const standOf = (situation: Situation): Stand =>
  standsOf(situation)[situation.style.huddles ? 'home' : 'planned'];
