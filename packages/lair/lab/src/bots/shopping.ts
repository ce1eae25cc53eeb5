import { formulaRange, type Formula } from '@lairsmith/packs';
import {
  below,
  distance,
  fraction,
  oneOf,
  refusalAt,
  routeThrough,
  shopOf,
  stageOf,
  type Command,
  type Offer,
  type Point,
  type Terrain,
} from '@lair/sim';
import { best, type Situation } from './style.ts';

/** The defense stands on the heroes' ways, within this many pixels of where they end. */
const DEFENSE_DEPTH = 110;
const POST_SPACING = 12;
const TRIES = 12;

const postsByTerrain = new WeakMap<Terrain, Point[]>();

/** What a bot defends: the first crystal, or else where the Keeper started. */
export const homeOf = ({ world, rules }: Situation): Point =>
  stageOf(world, rules).layout.crystalPositions[0] ?? world.units[0].home;

/** Points on the last stretch of each entrance's route. */
function postsOf(situation: Situation): Point[] {
  const { layout, terrain } = stageOf(situation.world, situation.rules);
  let posts = postsByTerrain.get(terrain);
  if (posts) return posts;
  const home = homeOf(situation);
  posts = [home];
  for (const entrance of layout.entrances) {
    const points = routeThrough(terrain, [entrance, ...entrance.waypoints, home])?.points.toReversed() ?? [];
    let walked = 0;
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index] as Point;
      const length = distance(from, to);
      for (let along = 0; along < length && walked + along < DEFENSE_DEPTH; along += POST_SPACING)
        posts.push({
          x: from.x + ((to.x - from.x) * along) / length,
          y: from.y + ((to.y - from.y) * along) / length,
        });
      walked += length;
    }
  }
  postsByTerrain.set(terrain, posts);
  return posts;
}

/** A rough worth for the gold, read from the definition alone, so that it works on a mod's monsters too. */
function worthOf({ world, rules }: Situation, { kind, id, cost }: Offer): number {
  const monster = kind === 'monsters' && rules.content.monsters[id];
  if (!monster) {
    const lasting =
      !rules.content.traps[id]?.oneTime && !world.traps.some(({ definition }) => definition === id);
    return lasting && world.units.filter(({ side }) => side === 'keeper').length > 3 ? 1 : 0.1;
  }
  const mean = (formula: Formula) =>
    formulaRange(formula, (name) => (name === 'depth' ? world.run.depth : 1)).mean;
  const boosts = world.run.boosts.filter(({ tag }) => monster.tags.includes(tag)).length;
  const might = Math.sqrt(
    (mean(monster.hp) * mean(monster.attack)) / Math.max(0.1, mean(monster.attackInterval)),
  );
  // Places are few, so with a full purse the strongest is worth more than the cheapest.
  const price = Math.max(cost, world.run.ledger.purse / 4, 1);
  return (
    (might * (1 + mean(monster.range) / 150) * (1 + monster.abilities.length / 5) * (1 + boosts / 4)) / price
  );
}

/** One purchase, if the bot can afford any and finds a place for it. */
export function shop(situation: Situation): Command | undefined {
  const { world, rules, dice, style, buy } = situation;
  const offers = shopOf(world, rules).filter(
    ({ id, refusal }) => !refusal && (buy === undefined || id === buy),
  );
  const offer = style.weighs
    ? best(offers, (one) => worthOf(situation, one) * (1 + fraction(dice) / 2))
    : oneOf(dice, offers);
  if (!offer) return undefined;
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
