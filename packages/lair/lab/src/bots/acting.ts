import {
  isEnemy,
  ABILITY,
  actionsOf,
  below,
  distance,
  oneOf,
  type ActionOffer,
  type Command,
  type Point,
} from '@lair/sim';
import { plannedSites } from './defense/huddling.ts';
import { plannedStand, standOf } from './defense/stand.ts';
import { best, type Situation } from './style.ts';
import { usesAt, type Use } from './uses.ts';
import { worthOf } from './worth.ts';

/** An enemy this near to one of the Keeper's side makes a fight. */
const FIGHT = 150;
/** No more aims than this are weighed for one action, and no more of the Keeper's units and traps for upgrades. */
const MOST_AIMS = 6;
const MOST_UPGRADED = 12;

/** An action at its best aim. */
export interface WeighedUse extends Use {
  worth: number;
  cost: number;
}

const hasActions = ({ rules }: Situation) => Object.keys(rules.content.actions).length > 0;

function aimsOf(situation: Situation, { action, from }: ActionOffer): Partial<Point>[] {
  const { world, dice } = situation;
  const { aim, range = Infinity, targets } = action;
  if (aim === 'none') return [{}];
  const units = world.units.filter((unit) => distance(from, unit) <= range);
  const enemies = targets === 'allies' ? [] : units.filter(isEnemy);
  const allies = targets === 'enemies' ? [] : units.filter(({ side }) => side === 'keeper');
  const isInRange = (point: Point) => distance(from, point) <= range;
  const posts = aim === 'unit' ? [] : standOf(situation).posts.filter(isInRange);
  const built = [...plannedSites(situation).values()];
  const gate = (aim === 'tile' ? plannedStand(situation).gate : []).filter(
    (square) => isInRange(square) && !built.some((other) => distance(square, other) === 0),
  );
  const some = (points: Point[], count: number) =>
    points.length <= count ? points : Array.from({ length: count }, () => oneOf(dice, points)!);
  return [
    ...some(enemies, MOST_AIMS),
    ...allies.toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp).slice(0, 2),
    ...gate,
    ...some(posts, aim === 'tile' ? 2 : 1),
  ];
}

function bestUses(situation: Situation, offers: ActionOffer[]): WeighedUse[] {
  const { world } = situation;
  const [keeper] = world.units;
  const isFighting = world.units.some((unit) => isEnemy(unit) && distance(unit, keeper) <= FIGHT);
  return offers.flatMap((offer) => {
    if (offer.refusal || offer.id === ABILITY) return [];
    const uses = usesAt(situation, offer, aimsOf(situation, offer)).map((use) => {
      // A shot toward a point is of use only if someone stands there.
      const isAtEnemy = world.units.some((unit) => isEnemy(unit) && distance(unit, use.at) <= unit.size);
      const counts = offer.action.aim === 'none' || use.changes.every((change) => change.do !== 'shoot');
      const worth = worthOf(situation, use.changes, isAtEnemy || (isFighting && counts));
      return { ...use, worth, cost: offer.cost };
    });
    const use = best(uses, ({ worth }) => worth);
    return use && use.worth > 0 ? use : [];
  });
}

/** The best spell or use of an item, if one is worth its gold now. */
export function cast(situation: Situation): Command | undefined {
  if (!hasActions(situation)) return undefined;
  const offers = actionsOf(situation.world, situation.rules).filter(({ as }) => as !== 'ware');
  const uses = bestUses(situation, offers).filter(({ worth, cost }) => worth > cost / 2);
  return (situation.style.weighs ? best(uses, ({ worth }) => worth) : oneOf(situation.dice, uses))?.command;
}

/** The wares and upgrades that can be bought now, and are worth anything. */
export function investments(situation: Situation): WeighedUse[] {
  if (!hasActions(situation)) return [];
  const { world, rules, dice, buy } = situation;
  const owned = [
    ...world.units.filter(({ side, kind }) => side === 'keeper' && kind !== 'keepers'),
    ...world.traps,
  ];
  const first = below(dice, Math.max(1, owned.length - MOST_UPGRADED + 1));
  const offers = [
    ...actionsOf(world, rules).filter(({ as }) => as === 'ware'),
    ...owned.slice(first, first + MOST_UPGRADED).flatMap(({ id }) => actionsOf(world, rules, id)),
  ];
  return bestUses(
    situation,
    offers.filter(({ id }) => buy === undefined || id === buy),
  );
}
