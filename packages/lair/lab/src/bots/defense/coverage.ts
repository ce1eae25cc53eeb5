// What a trap on a square does to a column as it passes.
import {
  centerOf,
  distance,
  isClearLine,
  squareStruck,
  trapNumbers,
  WALL,
  type Point,
  type Terrain,
} from '@lair/sim';
import type { Situation } from '../style.ts';
import type { Column } from './columns.ts';
import { damageOf, harmOf } from './harm.ts';
import { bySquare, plannedGround, rememberedByName } from './remembering.ts';

/** About so many foes come by in a second, for a trap with a `limit` to share its time between. */
const ARRIVALS = 0.38;
/** A foe that is thrown about counts as this slow. */
const THROWN = 0.8;

/** A trap's work on one foe of a column. */
export interface Coverage {
  /** The indexes of the lane's points that it reaches, and its damage a second at each. */
  points: number[];
  rates: number[];
  /** The damage that does not grow with the foe's time in reach. */
  once: number;
  /** Whether only one foe of all gets that. */
  isUsedUp: boolean;
  speed: number;
  damageTaken: number;
}

/** The damage that a foe at a point takes from the tile that a trap on a square throws it against. */
function slamOf({ rules }: Situation, terrain: Terrain, { foe }: Column, far: number) {
  const damages = bySquare((struck) => {
    const { triggers = [] } = rules.content.tiles[terrain.tiles[struck] ?? ''] ?? {};
    const effects = triggers.flatMap((trigger) => (trigger.on === 'slam' ? trigger.effects : []));
    return effects.length > 0 ? damageOf(foe, foe.suffers(effects)) : 0;
  });
  return (square: number, point: Point): number => {
    if (far <= 0) return 0;
    const trap = centerOf(terrain, square);
    const share = far / Math.max(1, distance(trap, point));
    const by = { x: (point.x - trap.x) * share, y: (point.y - trap.y) * share };
    return damages(squareStruck(terrain, point, by, foe.mask));
  };
}

const reaches = rememberedByName<Point[], (square: number) => number[]>();

/** For a trap of a definition, the points of a lane that it reaches from each square. */
const reachOf = (situation: Situation, id: string, lane: Point[]) =>
  reaches(lane, id, () => {
    const terrain = plannedGround(situation);
    const { needsSight } = situation.rules.content.traps[id]!;
    const { radius } = trapNumbers(situation.world, situation.rules, id);
    return bySquare((square) => {
      const at = centerOf(terrain, square);
      const points: number[] = [];
      lane.forEach((point, index) => {
        if (distance(at, point) <= radius && (!needsSight || isClearLine(terrain, at, point, WALL)))
          points.push(index);
      });
      return points;
    });
  });

function cover(situation: Situation, id: string, column: Column): (square: number) => Coverage {
  const terrain = plannedGround(situation);
  const { oneTime, limit = Infinity } = situation.rules.content.traps[id]!;
  const every = Math.max(0.05, trapNumbers(situation.world, situation.rules, id).every);
  const { lane, walks, fights, foe } = column;
  const harm = harmOf(situation, id, foe);
  const reach = reachOf(situation, id, lane);
  const slam = slamOf(situation, terrain, column, harm.thrown);
  return bySquare((square) => {
    const points = reach(square);
    const seconds = points.reduce((sum, index) => sum + walks[index]! + fights[index]!, 0);
    const attention = oneTime ? 0 : Math.min(1, limit / (ARRIVALS * seconds));
    const once = oneTime ? Math.min(harm.damage, foe.unit.maxHp) : attention * harm.lingers * harm.seconds;
    return {
      points,
      rates: points.map(
        (index) => attention * ((harm.damage + slam(square, lane[index]!)) / every + harm.lingers),
      ),
      once: points.length > 0 ? once : 0,
      isUsedUp: oneTime,
      speed: 1 - attention * (1 - harm.speed * (harm.thrown === 0 ? 1 : THROWN)),
      damageTaken: 1 + attention * (harm.damageTaken - 1),
    };
  });
}

const known = rememberedByName<Terrain, (square: number) => Coverage>();

/** For a trap of a definition and a column, the coverage from each square. */
export const coverageOf = (
  situation: Situation,
  id: string,
  column: Column,
): ((square: number) => Coverage) =>
  known(plannedGround(situation), `${id} ${column.key}`, () => cover(situation, id, column));
