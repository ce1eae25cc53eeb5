import {
  isEnemy,
  below,
  distance,
  keeperStatus,
  nearest,
  type Command,
  type Point,
  type Unit,
} from '@lair/sim';
import { homeOf } from './posts.ts';
import { best, type Situation } from './style.ts';

/** Enemies this close together count as one crowd to aim at. */
const CROWD = 40;
/** With no enemy this near, there is time for gold. */
const QUIET = 130;
/** Among more enemies than this, only so many are weighed as targets. */
const MOST_WEIGHED = 32;

/** The live units that are against the Keeper. */
export const enemiesOf = ({ world }: Situation): Unit[] => world.units.filter(isEnemy);

/** The Keeper's ability, if it is ready and anyone is in reach. */
export function aim({ world, rules, style, dice }: Situation, enemies: readonly Unit[]): Command | undefined {
  if (world.time < world.room.abilityReadyAt || enemies.length === 0) return undefined;
  const [keeper] = world.units;
  const range = keeperStatus(world, rules).ability?.range ?? -1;
  const near = enemies.filter((enemy) => distance(keeper, enemy) <= range).slice(0, MOST_WEIGHED);
  const target = style.weighs
    ? best(near, (enemy) => near.filter((other) => distance(enemy, other) <= CROWD).length)
    : nearest(keeper, near);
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

/** Where the Keeper goes at night: away from danger, to gold when it is quiet, else to the fight. */
export function footwork(situation: Situation, enemies: readonly Unit[]): Command | undefined {
  const { world, style } = situation;
  const [keeper] = world.units;
  const home = homeOf(situation);
  const threat = nearest(keeper, enemies);
  if (
    threat &&
    keeper.hp <= keeper.maxHp * style.retreatsAt &&
    distance(keeper, threat) < threat.range + 20
  ) {
    const ways = [-1, 0, 1].flatMap((x) =>
      [-1, 0, 1].map((y) => ({ x: keeper.x + 45 * x, y: keeper.y + 45 * y })),
    );
    const refuge = best(ways, (way) => distance(way, nearest(way, enemies) ?? way) - distance(way, home) / 4);
    return refuge && walkTo(situation, refuge);
  }
  const invader = nearest(
    home,
    enemies.filter(({ side }) => side === 'heroes'),
  );
  if (!invader || distance(home, invader) > QUIET) {
    const gold = nearest(
      keeper,
      world.gold.filter((piece) => piece.state === 'IDLE' && (!invader || distance(piece, home) < QUIET)),
    );
    // Without this, a hero who never comes would keep the bot waiting until dawn.
    const straggler = invader?.intent.do === 'hold' || invader?.intent.do === 'stand' ? invader : undefined;
    return walkTo(situation, gold ?? straggler ?? home);
  }
  return walkTo(situation, along(invader, keeper, keeper.range * 0.85));
}
