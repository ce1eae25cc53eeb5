import {
  isEnemy,
  below,
  distance,
  keeperStatus,
  nearest,
  refusalAt,
  unitDefinition,
  type Command,
  type Point,
  type Unit,
} from '@lair/sim';
import { homeOf } from './defense/lanes.ts';
import { standOf } from './defense/stand.ts';
import { depthIn, isWindingUp, warningsOf } from './defense/warnings.ts';
import { best, type Situation } from './style.ts';

/** Enemies this close together count as one crowd to aim at. */
const CROWD = 40;
/** With no enemy this near, there is time for gold. */
const QUIET = 130;
/** A Keeper with a shorter range fights hand to hand, until it is down to `LAST_STAND` of its health. */
const [OUT_OF_REACH, LAST_STAND] = [50, 0.7];
/** Among more enemies than this, only so many are weighed as targets. */
const MOST_WEIGHED = 32;

/** The live units that are against the Keeper. */
export const enemiesOf = ({ world }: Situation): Unit[] => world.units.filter(isEnemy);

/** One who winds up, or else the middle of a crowd. For a boss that has yet to wind up, it waits. */
function bestTarget(situation: Situation, near: readonly Unit[]): Unit | undefined {
  const { world, rules } = situation;
  const winding = near.find((enemy) => isWindingUp(situation, enemy));
  if (winding || near.some((enemy) => unitDefinition(world, rules, enemy).boss && enemy.hp > enemy.maxHp / 8))
    return winding;
  return best(near, (enemy) => near.filter((other) => distance(enemy, other) <= CROWD).length);
}

/** The Keeper's ability, if it is ready and anyone is in reach. */
export function aim(situation: Situation, enemies: readonly Unit[]): Command | undefined {
  const { world, rules, style, dice } = situation;
  if (world.time < world.room.abilityReadyAt || enemies.length === 0) return undefined;
  const [keeper] = world.units;
  const range = keeperStatus(world, rules).ability?.range ?? -1;
  const near = enemies.filter((enemy) => distance(keeper, enemy) <= range).slice(0, MOST_WEIGHED);
  const target = style.weighs ? bestTarget(situation, near) : nearest(keeper, near);
  const error = () => below(dice, 2 * style.aimError + 1) - style.aimError;
  return target && { type: 'ability', x: target.x + error(), y: target.y + error() };
}

/** A walk to a point, unless the Keeper is bound there already. */
export function walkTo({ world }: Situation, { x, y }: Point): Command | undefined {
  const { intent } = world.units[0];
  return intent.do === 'move' && intent.x === x && intent.y === y ? undefined : { type: 'moveTo', x, y };
}

/** The point so far from `from`, toward `to`. */
function along(from: Point, to: Point, far: number): Point {
  const share = far / Math.max(1, distance(from, to));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A step out of the way of enemies and warnings, if the Keeper should take one. */
function refuge(situation: Situation, enemies: readonly Unit[]): Point | undefined {
  const { world, rules, style } = situation;
  const [keeper] = world.units;
  const warnings = style.weighs ? warningsOf(situation, enemies) : [];
  const threat = nearest(keeper, enemies);
  // One who fights hand to hand gains nothing by backing away, until it must.
  const retreatsAt = keeper.range < OUT_OF_REACH ? Math.min(style.retreatsAt, LAST_STAND) : style.retreatsAt;
  const isPressed =
    threat && keeper.hp <= keeper.maxHp * retreatsAt && distance(keeper, threat) < threat.range + 20;
  if (!isPressed && depthIn(warnings, keeper) === 0) return undefined;
  const stand = standOf(situation);
  const ways = [-1, 0, 1]
    .flatMap((x) => [-1, 0, 1].map((y) => ({ x: keeper.x + 45 * x, y: keeper.y + 45 * y })))
    .filter((way) => !style.weighs || refusalAt(world, rules, 'monsters', way) !== 'blocked');
  return best(
    ways,
    (way) =>
      distance(way, nearest(way, enemies) ?? way) - distance(way, stand) / 4 - 3 * depthIn(warnings, way),
  );
}

/** Where the Keeper goes at night: away from danger, to gold when it is quiet, else to the fight. */
export function footwork(situation: Situation, enemies: readonly Unit[]): Command | undefined {
  const { world } = situation;
  const [keeper] = world.units;
  const away = refuge(situation, enemies);
  if (away) return walkTo(situation, away);
  const [home, stand] = [homeOf(situation), standOf(situation)];
  const heroes = enemies.filter(({ side }) => side === 'heroes');
  const nearness = (point: Point) => Math.min(distance(point, home), distance(point, stand));
  const invader = best(heroes, (hero) => -nearness(hero));
  if (invader && nearness(invader) <= QUIET)
    return walkTo(situation, along(invader, keeper, keeper.range * 0.85));
  const gold = nearest(
    keeper,
    world.gold.filter((piece) => piece.state === 'IDLE' && (!invader || distance(piece, stand) < QUIET)),
  );
  // Without this, a hero who never comes would keep the bot waiting until dawn.
  const straggler = invader?.intent.do === 'hold' || invader?.intent.do === 'stand' ? invader : undefined;
  return walkTo(situation, gold ?? straggler ?? stand);
}
