import { centerOf, distance, EXIT, nearest, stageOf, usefulItems, type Command, type Point } from '@lair/sim';
import { cast } from '../acting.ts';
import { ANSWER } from '../bot.ts';
import { aim, enemiesOf } from '../fighting.ts';
import type { Situation } from '../style.ts';
import { nextSight, type Tour } from '../touring.ts';

/** An explorer gives up on what it has not reached after this many times its patience. */
const PATIENCE = 4;

/** A bot's memory of the level that it explores. */
interface Errand {
  goal: Point | undefined;
}

/** One move in a level with an exit: fight what is near, take gold and items, then leave. The bot knows the whole map. */
function explore(situation: Situation, errand: Errand, tour: Tour, isHurried: boolean): Command {
  const { world, rules, style } = situation;
  const [keeper] = world.units;
  const enemies = enemiesOf(situation);
  const foe = nearest(
    keeper,
    enemies.filter(({ state }) => state !== 'fleeing'),
  );
  if (foe && distance(keeper, foe) <= keeper.range && !isHurried)
    return aim(situation, enemies) ?? { type: 'wait' };

  const isWeak = style.weighs && keeper.hp < keeper.maxHp / 3;
  const prizes: Point[] = isHurried ? [] : [...usefulItems(world, rules), ...(isWeak ? [] : world.gold)];
  // Holding on to one goal keeps it from dithering between two that lie behind walls.
  if (!errand.goal || !prizes.includes(errand.goal)) errand.goal = nearest(keeper, prizes);
  const { terrain } = stageOf(world, rules);
  const exit = terrain.flags.findIndex((flags) => (flags & EXIT) !== 0);
  const goal = errand.goal ?? (exit < 0 ? nextSight(situation, tour) : centerOf(terrain, exit));
  return goal ? { type: 'moveTo', x: goal.x, y: goal.y } : { type: 'wait' };
}

/** What an explorer answers to a dialog. */
export const answer = (_situation: Situation): readonly Command[] => ANSWER;

/** Plays the explore phase. `seconds` have passed in this room. */
export function explorer(): (situation: Situation, seconds: number) => (Command | undefined)[] {
  const errand: Errand = { goal: undefined };
  const tour: Tour = { stop: 0, since: 0 };
  return (situation, seconds) => [
    cast(situation),
    explore(situation, errand, tour, seconds > PATIENCE * situation.style.patience),
  ];
}
