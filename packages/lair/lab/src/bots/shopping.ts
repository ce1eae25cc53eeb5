import { below, fraction, oneOf, refusalAt, shopOf, type Command, type Offer, type Point } from '@lair/sim';
import { investments, type Use } from './acting.ts';
import { postsOf } from './posts.ts';
import { best, type Situation } from './style.ts';
import { mightOf } from './worth.ts';

const TRIES = 12;

/** A rough worth for the gold. */
function bargainOf(situation: Situation, offer: Offer | Use): number {
  const { world, rules } = situation;
  if ('command' in offer) return offer.worth / Math.max(offer.cost, 1);
  // Places are few, so with a full purse the strongest is worth more than the cheapest.
  const price = Math.max(offer.cost, world.run.ledger.purse / 4, 1);
  const { kind, id } = offer;
  const monster = kind === 'monsters' && rules.content.monsters[id];
  if (monster) return mightOf(situation, monster) / price;
  const lasting =
    !rules.content.traps[id]?.oneTime && !world.traps.some(({ definition }) => definition === id);
  return lasting && world.units.filter(({ side }) => side === 'keeper').length > 3 ? 1 : 0.1;
}

/** One purchase, if the bot can afford any and finds a place for it. */
export function shop(situation: Situation): Command | undefined {
  const { world, rules, dice, style, buy } = situation;
  const offers = [
    ...shopOf(world, rules).filter(({ id, refusal }) => !refusal && (buy === undefined || id === buy)),
    ...investments(situation),
  ];
  const offer = style.weighs
    ? best(offers, (one) => bargainOf(situation, one) * (1 + fraction(dice) / 2))
    : oneOf(dice, offers);
  if (!offer || 'command' in offer) return offer?.command;
  for (let tries = 0; tries < TRIES; tries++) {
    const post = oneOf(dice, postsOf(situation)) as Point;
    const spread = (offer.kind === 'traps' ? 0 : 12) + 3 * tries;
    const at = {
      x: post.x + below(dice, 2 * spread + 1) - spread,
      y: post.y + below(dice, 2 * spread + 1) - spread,
    };
    if (refusalAt(world, rules, offer.kind, at)) continue;
    return offer.kind === 'traps'
      ? { type: 'build', trap: offer.id, ...at }
      : { type: 'hire', monster: offer.id, ...at };
  }
  return undefined;
}
