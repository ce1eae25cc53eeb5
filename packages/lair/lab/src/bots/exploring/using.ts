// When to use a spell or an item. Each is judged by the changes that it would make.
import {
  ABILITY,
  actionsOf,
  distance,
  fraction,
  harmPerSecond,
  oneOf,
  TICKS_PER_SECOND,
  variableValue,
  type ActionOffer,
  type Change,
  type Command,
  type Unit,
} from '@lair/sim';
import { best, type Situation } from '../style.ts';
import { usesAt, type Use } from '../uses.ts';

const BLOWS = 20;
/** The shares of its health at which a bot heals in a fight, and between two: one that weighs, and one that does not. */
const HEALS_AT = { careful: { fight: 0.4, calm: 0.7 }, casual: { fight: 0.3, calm: 0.5 } };
/** A weighing bot spends an item on a fight that would cost this share of its health. */
const DANGER = 0.45;
/** How likely any other is to think of its items, in each turn of a fight. */
const WHIM = 0.08;
/** A weighing bot keeps this share of what an action costs in hand, unless it is badly hurt. */
const RESERVE = 1;
/** A hazard or a status is taken to be worth this share of its victim's health. */
const HINDRANCE = 0.5;
const MOST_AIMS = 4;

function usesOf(situation: Situation, foes: readonly Unit[]): Use[] {
  return actionsOf(situation.world, situation.rules).flatMap((offer) => {
    const { id, as, refusal, action, from } = offer;
    if (refusal || as === 'ware') return [];
    // An ability falls short where other actions are refused.
    const isReached = (foe: Unit) => id !== ABILITY || distance(from, foe) <= (action.range ?? 0);
    return usesAt(
      situation,
      offer,
      action.aim === 'none' ? [{}] : foes.slice(0, MOST_AIMS).filter(isReached),
    );
  });
}

const isOnKeeper = ({ world }: Situation, change: Change) =>
  'unit' in change && change.unit === world.units[0].id;

const does = (situation: Situation, { changes }: Use, what: Change['do']) =>
  changes.some((change) => change.do === what && isOnKeeper(situation, change));

/** What a use does for the Keeper in a fight, in points of its enemies' health. */
function punchOf(situation: Situation, { changes }: Use, foes: readonly Unit[]): number {
  const [keeper] = situation.world.units;
  const isOn = (change: Change, unit: Unit) =>
    change.do === 'lay-trap'
      ? distance(change, unit) < unit.size
      : 'unit' in change && change.unit === unit.id;
  const worthOn = (foe: Unit) => {
    const own = changes.filter((change) => isOn(change, foe));
    const damage = own.reduce((sum, change) => sum + (change.do === 'damage' ? change.amount : 0), 0);
    return Math.min(foe.hp, damage + (own.some((change) => change.do !== 'damage') ? HINDRANCE * foe.hp : 0));
  };
  const own = changes.filter((change) => isOn(change, keeper));
  if (situation.style.weighs && own.some((change) => change.do === 'lay-trap' || change.do === 'damage'))
    return 0;
  const isAid = own.some((change) => change.do === 'status' || change.do === 'modify');
  const isFelt = changes.some((change) => change.do === 'shoot' || change.do === 'spawn');
  return foes.reduce((sum, foe) => sum + worthOn(foe) + (isAid || isFelt ? (HINDRANCE * foe.hp) / 2 : 0), 0);
}

/** The health that it would cost to kill some enemies, the nearest first. */
function tollOf({ world, rules }: Situation, foes: readonly Unit[]): number {
  const [keeper] = world.units;
  // One more blow, since they may strike first.
  let [seconds, toll] = [keeper.attackTicks / TICKS_PER_SECOND, 0];
  for (const foe of foes) {
    seconds += foe.hp / Math.max(1, harmPerSecond(world, rules, keeper, foe, BLOWS));
    toll += seconds * harmPerSecond(world, rules, foe, keeper, BLOWS);
  }
  return toll;
}

/** The spell or item for a fight with some enemies, the nearest first, if one is called for. */
export function useInFight(situation: Situation, foes: readonly Unit[]): Command | undefined {
  const { world, style, dice } = situation;
  const [{ hp, maxHp }] = world.units;
  const uses = usesOf(situation, foes);
  if (hp < maxHp * HEALS_AT[style.weighs ? 'careful' : 'casual'].fight) {
    const ways = style.weighs ? (['heal', 'teleport'] as const) : (['heal'] as const);
    const [rescue] = ways.flatMap((way) => uses.filter((use) => does(situation, use, way)));
    if (rescue) return rescue.command;
  }
  const punches = uses.filter((use) => punchOf(situation, use, foes) > 0);
  if (punches.length === 0) return undefined;
  const isWorthItems = style.weighs ? tollOf(situation, foes) > DANGER * hp : fraction(dice) < WHIM;
  const allowed = punches.filter(({ offer }) => isWorthItems || (offer.as === 'spell' && offer.cost === 0));
  return (style.weighs ? best(allowed, (use) => punchOf(situation, use, foes)) : oneOf(dice, allowed))
    ?.command;
}

/** Whether a change tops up a variable that players see, and none of it is wasted. A careless bot waits until it runs low. */
function refills({ world, rules, style }: Situation, change: Change): boolean {
  if (change.do !== 'set' || !change.add || change.add < 0) return false;
  const { hud, max = Infinity } = rules.content.variables[change.variable] ?? {};
  return (
    hud === true && variableValue(world, rules, change.variable) + (style.weighs ? 1 : 2) * change.add <= max
  );
}

/** The spell or item for a quiet moment: a rest, a meal, or a gain that lasts. */
export function useInCalm(situation: Situation): Command | undefined {
  const { world, rules, style, dice } = situation;
  const [{ hp, maxHp }] = world.units;
  const { fight, calm } = HEALS_AT[style.weighs ? 'careful' : 'casual'];
  const leavesEnough = ({ costs }: ActionOffer) =>
    !style.weighs ||
    Object.entries(costs).every(([id, cost]) => variableValue(world, rules, id) >= (1 + RESERVE) * cost);
  const wanted = usesOf(situation, []).filter((use) =>
    does(situation, use, 'heal')
      ? hp < maxHp * (use.offer.as === 'spell' && leavesEnough(use.offer) ? calm : fight)
      : use.changes.some(
          (change) =>
            refills(situation, change) ||
            (change.do === 'modify' && change.seconds === undefined && isOnKeeper(situation, change)),
        ),
  );
  // A spell comes back, and an item does not.
  const spell = style.weighs ? wanted.find(({ offer }) => offer.as === 'spell') : undefined;
  return (spell ?? oneOf(dice, wanted))?.command;
}
