import {
  distance,
  fraction,
  hazardsOf,
  IN_SIGHT,
  isEnemy,
  isWaiting,
  nearest,
  routeThrough,
  stageOf,
  tileAt,
  unitDefinition,
  wareAtHand,
  type Command,
  type Item,
  type Point,
  type Unit,
} from '@lair/sim';
import type { Situation } from '../style.ts';
import { nextSight, type Tour } from '../touring.ts';
import { Wardrobe } from './gear.ts';
import { leftoversOf, nextWare, prizesOf, purchase } from './looting.ts';
import { useInCalm, useInFight } from './using.ts';
import { exitOf, stepsIntoHarm, stepToSafety, stepToward } from './ways.ts';

/** An explorer gives up on what it has not reached after this many times its patience. */
const PATIENCE = 3;
/** An enemy in sight is fought from this near, in pixels. */
const FIGHT = 160;
/** How likely a bot that does not weigh is to notice, in each turn, that it stands on harmful ground. */
const NOTICES = 0.5;

/** A weighing bot waits so many turns for harmful ground in its only way to clear. */
const MOST_HESITATION = 10;

/** What a bot keeps in mind for one room. */
interface Visit {
  depth: number;
  tour: Tour;
  wardrobe: Wardrobe;
  /** The ware that it is on its way to. */
  ware?: Item;
  /** The turns that it has stood before harmful ground. */
  hesitated: number;
  /** How things stood when it last found nothing to use. */
  unchanged?: string;
}

/** The enemies that are to be fought now, the nearest first. */
function foesOf({ world, rules }: Situation): Unit[] {
  const { terrain, campaign } = stageOf(world, rules);
  const [keeper] = world.units;
  const isSeen = ({ x, y }: Unit) => !campaign.sight || world.room.seen[tileAt(terrain, x, y)] === IN_SIGHT;
  return world.units
    .filter(
      (unit) => isEnemy(unit) && unit.state !== 'fleeing' && distance(keeper, unit) <= FIGHT && isSeen(unit),
    )
    .sort((a, b) => distance(keeper, a) - distance(keeper, b));
}

/** A walk to the nearest of some points, if there is a way to one. */
function walk(
  situation: Situation,
  goals: readonly (Point | undefined)[],
  hazards: ReadonlySet<number>,
): Command | undefined {
  const { world, rules } = situation;
  const { terrain, campaign } = stageOf(world, rules);
  const points = goals.filter((goal) => goal !== undefined);
  const near = nearest(world.units[0], points);
  if (!near || campaign.clock.mode !== 'turns') return near && { type: 'moveTo', x: near.x, y: near.y };
  const squares = new Set(points.map(({ x, y }) => tileAt(terrain, x, y)));
  return stepToward(situation, (square) => squares.has(square), hazards);
}

/** Rests, eats and changes equipment. It looks again only once something has changed. */
function recover(situation: Situation, visit: Visit): Command | undefined {
  const { run, units } = situation.world;
  const state = [units[0].hp, run.inventory.length, ...Object.values(run.variables)].join();
  if (state === visit.unchanged) return undefined;
  const command = useInCalm(situation) ?? visit.wardrobe.change(situation);
  visit.unchanged = command ? undefined : state;
  return command;
}

function shop(situation: Situation, visit: Visit, hazards: ReadonlySet<number>): Command | undefined {
  const { world, rules } = situation;
  const ware = visit.ware ?? nextWare(situation, visit.wardrobe);
  const isThere = ware !== undefined && ware === wareAtHand(world, rules);
  const command = isThere ? purchase(situation, visit.wardrobe) : walk(situation, [ware], hazards);
  visit.ware = !command || command.type === 'buy' ? undefined : ware;
  return command;
}

/** One move: get off harmful ground, fight, recover, loot, shop, and leave. The bot knows the whole map. */
function explore(
  situation: Situation,
  visit: Visit,
  hazards: ReadonlySet<number>,
  isHurried: boolean,
): Command | undefined {
  const { world, rules, style, dice } = situation;
  const [keeper] = world.units;
  const go = (goals: readonly (Point | undefined)[]) => walk(situation, goals, hazards);
  const { terrain } = stageOf(world, rules);
  const isHarmful = ({ x, y }: Point) => hazards.has(tileAt(terrain, x, y));
  const exit = exitOf(situation);
  const enemies = world.units.filter((unit) => isEnemy(unit) && unit.state !== 'fleeing');
  // A boss is left until last, since the others may well be what keeps it alive.
  const lesser = enemies.filter((unit) => !unitDefinition(world, rules, unit).boss);
  const prey = lesser.length > 0 ? lesser : enemies;
  const foes = foesOf(situation);
  const isEngaged = foes.some((foe) => distance(keeper, foe) <= keeper.range);

  const use = foes.length > 0 ? useInFight(situation, foes) : undefined;
  const isDodging = isHarmful(keeper) && foes.length > 0 && (style.weighs || fraction(dice) < NOTICES);
  const reaction = (isDodging ? stepToSafety(situation, hazards) : undefined) ?? use;
  if (reaction) return reaction;
  if (isHurried && exit) return go([exit]);
  const near = foes.filter((foe) => prey.includes(foe));
  const isInReach = (foe: Unit) =>
    distance(keeper, foe) <= keeper.range && routeThrough(terrain, [keeper, foe])?.points.length === 2;
  if (near.some(isInReach)) return { type: 'wait' };
  return (
    go(near) ??
    (isEngaged || isHarmful(keeper) ? undefined : recover(situation, visit)) ??
    go(prizesOf(situation, visit.wardrobe)) ??
    shop(situation, visit, hazards) ??
    go(leftoversOf(situation)) ??
    go([exit ?? nextSight(situation, visit.tour)]) ??
    go(prey)
  );
}

/** Plays the explore phase. `seconds` have passed in this room. */
export function explorer(): (situation: Situation, seconds: number) => (Command | undefined)[] {
  let visit: Visit | undefined;
  return (situation, seconds) => {
    const { world, rules, style } = situation;
    if (stageOf(world, rules).campaign.clock.mode === 'turns' && !isWaiting(world, rules)) return [];
    const { depth } = world.run;
    if (visit?.depth !== depth)
      visit = { depth, tour: { stop: 0, since: world.time }, wardrobe: new Wardrobe(), hesitated: 0 };
    const hazards = hazardsOf(world, rules);
    const command = explore(situation, visit, hazards, seconds > PATIENCE * style.patience);
    visit.hesitated = style.weighs && stepsIntoHarm(situation, command, hazards) ? visit.hesitated + 1 : 0;
    return [visit.hesitated > 0 && visit.hesitated < MOST_HESITATION ? { type: 'wait' } : command];
  };
}
