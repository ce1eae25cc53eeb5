import {
  below,
  distance,
  fraction,
  isOwned,
  oneOf,
  shopOf,
  stageOf,
  type Command,
  type Offer,
} from '@lair/sim';
import { investments } from './acting.ts';
import { huddled } from './defense/huddling.ts';
import { siteNear } from './defense/sites.ts';
import { standOf } from './defense/stand.ts';
import { weigh, type Purchase } from './defense/weighing.ts';
import { best, type Situation } from './style.ts';

/** A bot that does not weigh thinks of wares and upgrades once in so many purchases. */
const INVESTS = 4;
/** What is worth less than this for each piece of gold is left in the shop. */
const FAIR = 0.12;
/** A monster that the bot has posted is no farther from the posts than this, in pixels. */
const STRAY = 65;

function buyAny(situation: Situation, offers: Offer[]): Command | undefined {
  const { dice } = situation;
  const use = (offers.length === 0 || below(dice, INVESTS) === 0) && oneOf(dice, investments(situation));
  if (use) return use.command;
  const offer = oneOf(dice, offers);
  const at = offer && siteNear(situation, offer.kind, standOf(situation).posts);
  if (!at) return undefined;
  return offer.kind === 'traps'
    ? { type: 'build', trap: offer.id, ...at }
    : { type: 'hire', monster: offer.id, ...at };
}

/** At night gold keeps coming, so it saves up for the best bargain. */
function buyBest(situation: Situation, stock: Offer[]): Command | undefined {
  const { world, dice, style } = situation;
  const { purse } = world.run.ledger;
  const uses = investments(situation);
  if (uses.length === 0 && stock.every(({ refusal }) => refusal)) return undefined;
  const offers = stock.filter(({ refusal }) => !refusal || (world.phase === 'night' && refusal === 'gold'));
  // Places are few, so with a full purse the strongest is worth more than the cheapest.
  const bargainOf = ({ worth, cost }: Purchase) =>
    (worth / Math.max(cost, purse / 8, 1)) * (1 + fraction(dice) / 4);
  const choice = best(
    weigh(situation, offers, uses).filter(({ worth, cost }) => worth > FAIR * cost),
    bargainOf,
  );
  const command = choice?.command();
  return command && style.huddles ? huddled(situation, command) : command;
}

/** One purchase, if the bot can afford any and finds a place for it. */
export function shop(situation: Situation): Command | undefined {
  const { world, rules, style, buy } = situation;
  const stock = shopOf(world, rules).filter(({ id }) => buy === undefined || id === buy);
  return style.weighs
    ? buyBest(situation, stock)
    : buyAny(
        situation,
        stock.filter(({ refusal }) => !refusal),
      );
}

/** Moves a monster that is posted far from the stand, such as one that followed from the last room. */
export function post(situation: Situation): Command | undefined {
  const stand = standOf(situation);
  const { tileSize } = stageOf(situation.world, situation.rules).terrain;
  const stray = situation.world.units.find(
    (unit) => isOwned(unit) && unit.placement === '' && distance(unit.home, stand) > 2 * tileSize + STRAY,
  );
  const at = stray && siteNear(situation, 'monsters', stand.posts);
  return at && { type: 'place', id: stray.id, ...at };
}
