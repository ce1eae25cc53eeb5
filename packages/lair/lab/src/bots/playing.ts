import {
  below,
  diceFor,
  isWaiting,
  nearest,
  previewRoom,
  TICKS_PER_SECOND,
  usefulItems,
  wavesOf,
  type Command,
} from '@lair/sim';
import { cast } from './acting.ts';
import { ANSWER, leaveResult, NOTHING, type BotOptions, type Player } from './bot.ts';
import { explorer } from './exploring/exploring.ts';
import { aim, enemiesOf, footwork, walkTo } from './fighting.ts';
import { post, shop } from './shopping.ts';
import { best, type Situation, type Style } from './style.ts';
import { nextSight, type Tour } from './touring.ts';

/** A bot that buys for free would never stop. */
const MOST_PURCHASES = 60;
/** At night it looks at the shop again when its purse has changed by about so much. */
const NOTICED = 20;

/** A reward's rule counts as strengthening so many units. */
const RULE = 2;

/** How many of the Keeper's units a reward would strengthen. */
function fitOf({ world, rules: { content } }: Situation, id: string): number {
  const owned = world.units
    .filter(({ side }) => side === 'keeper')
    .map(({ kind, definition }) => content[kind][definition]);
  const { effects = [], triggers = [] } = content.rewards[id] ?? {};
  const tags = new Set(effects.map(({ tag }) => tag));
  return (
    owned.filter((unit) => unit?.tags.some((tag) => tags.has(tag))).length + (triggers.length > 0 ? RULE : 0)
  );
}

function choose(situation: Situation): readonly Command[] {
  const { world, rules, style, dice } = situation;
  const { rewards = [], rooms = [] } = world.result ?? {};
  const index = <Item>(items: Item[], score: (item: Item) => number) =>
    style.weighs ? items.indexOf(best(items, score) as Item) : below(dice, items.length);
  return leaveResult(
    world,
    () => index(rewards, (id) => fitOf(situation, id)),
    () => index(rooms, (room) => -previewRoom(world, rules, room).threat),
  );
}

/** A bot that plays every phase, as well as its style lets it. */
export function playInStyle(style: Style, { seed, buy }: BotOptions): Player {
  const dice = diceFor(seed, 'bot');
  const explore = explorer();
  const tour: Tour = { stop: 0, since: 0 };
  let room = { depth: -1, since: 0, purchases: 0, means: '' };

  function purchase(situation: Situation): Command | undefined {
    const { ledger, variables } = situation.world.run;
    const means = [
      situation.world.phase,
      Math.floor(ledger.purse / (situation.world.phase === 'day' ? 1 : NOTICED)),
      ...Object.values(variables),
    ].join();
    if (means === room.means || room.purchases >= MOST_PURCHASES) return undefined;
    const command = shop(situation);
    if (command) room.purchases++;
    else room.means = means;
    return command;
  }

  function day(situation: Situation, seconds: number): (Command | undefined)[] {
    const { world, rules } = situation;
    const [keeper] = world.units;
    const isKeen = seconds < style.patience && keeper.hp > keeper.maxHp * 0.6;
    const prize = isKeen && nearest(keeper, [...world.gold, ...usefulItems(world, rules)]);
    return prize
      ? [aim(situation, enemiesOf(situation)), walkTo(situation, prize)]
      : [post(situation) ?? purchase(situation) ?? { type: 'startNight' }];
  }

  function night(situation: Situation): (Command | undefined)[] {
    const { world, rules } = situation;
    const enemies = enemiesOf(situation);
    const isQuiet = !enemies.some(({ side }) => side === 'heroes');
    const isClear = isQuiet && world.gold.length === 0;
    const sight = isQuiet && nextSight(situation, tour);
    const call: Command | undefined =
      style.weighs && isClear && wavesOf(world, rules).awaited ? { type: 'callWave' } : undefined;
    return [
      aim(situation, enemies),
      sight ? walkTo(situation, sight) : footwork(situation, enemies),
      style.weighs ? purchase(situation) : undefined,
      call,
    ];
  }

  return (world, rules) => {
    if (world.dialogs.length > 0) return ANSWER;
    const waits = isWaiting(world, rules);
    if (!waits && world.time % style.reaction !== 0) return NOTHING;
    const situation = { world, rules, style, dice, buy };
    if (world.phase === 'result') return choose(situation);
    if (room.depth !== world.run.depth)
      room = { depth: world.run.depth, since: world.time, purchases: 0, means: '' };
    const seconds = (world.time - room.since) / TICKS_PER_SECOND;
    const isExploring = world.phase === 'explore';
    const wanted = (isExploring ? explore : world.phase === 'day' ? day : night)(situation, seconds);
    const commands = [isExploring ? undefined : cast(situation), ...wanted].filter(
      (command) => command !== undefined,
    );
    // On a turn clock nothing moves until a turn is spent; if one has been, this is refused and harmless.
    return waits ? [...commands, { type: 'wait' }] : commands;
  };
}
