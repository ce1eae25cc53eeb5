// What to pick up and what to buy, read from the items' definitions.
import { oneOf, stageOf, usefulItems, variableValue, type Command, type Item, type Point } from '@lair/sim';
import { best, type Situation } from '../style.ts';
import type { Wardrobe } from './gear.ts';

/** What an effect of a ware is worth, as a share of the Keeper's strength. */
const WORTH: Partial<Record<string, number>> = { HEAL: 0.1, STAT: 0.08 };
const ANY_USE = 0.03;
/** A ware that tops up a variable is worth this much when that is empty. */
const REFILL = 0.3;
/** A weighing bot leaves a healing that lies about until it is down to this share of its health. */
const SPARES_HEALING_ABOVE = 0.55;

function worthOf(situation: Situation, wardrobe: Wardrobe, id: string): number {
  const { world, rules } = situation;
  const { items, actions, variables } = rules.content;
  const item = items[id];
  if (!item) return 0;
  if (item.slot !== undefined) return wardrobe.gainOf(situation, id);
  const effects = [...item.effects, ...item.actions.flatMap((action) => actions[action]?.effects ?? [])];
  const worths = effects.map((effect) => {
    const { variable = '' } = effect as { variable?: string };
    const { max } = variables[variable] ?? {};
    return max ? REFILL * (1 - variableValue(world, rules, variable) / max) : (WORTH[effect.use] ?? 0);
  });
  const carried = world.run.inventory.filter(({ definition }) => definition === id).length;
  return Math.max(ANY_USE, ...worths) / (1 + carried / 2);
}

/** The gold and the items that a bot means to fetch. */
export function prizesOf(situation: Situation, wardrobe: Wardrobe): Point[] {
  const { world, rules, style } = situation;
  const [{ hp, maxHp }] = world.units;
  const isWanted = ({ definition, wasCarried }: Item) => {
    const { slot, effects = [] } = rules.content.items[definition] ?? {};
    if (wasCarried || !style.weighs) return !wasCarried;
    if (slot !== undefined) return wardrobe.gainOf(situation, definition) > 0;
    return !effects.some(({ use }) => use === 'HEAL') || hp < maxHp * SPARES_HEALING_ABOVE;
  };
  return [...usefulItems(world, rules).filter(isWanted), ...(world.run.autoPickup ? world.gold : [])];
}

/** What cannot be taken along, and so is better used before leaving than not at all. */
export const leftoversOf = ({ world, rules }: Situation): Item[] =>
  usefulItems(world, rules).filter(({ definition }) => {
    const { carried, slot } = rules.content.items[definition] ?? {};
    return !carried && slot === undefined;
  });

const isFull = ({ world, rules }: Situation) =>
  world.run.inventory.length >= stageOf(world, rules).campaign.inventory;

/** The carried item that would be missed the least. */
function junkOf(situation: Situation, wardrobe: Wardrobe): string | undefined {
  const { world, rules } = situation;
  const loose = world.run.inventory.filter(
    ({ definition }) => rules.content.items[definition]?.slot === undefined,
  );
  return best(loose, ({ definition }) => -worthOf(situation, wardrobe, definition))?.definition;
}

/** Buys the ware underfoot, or first makes room for it. */
export function purchase(situation: Situation, wardrobe: Wardrobe): Command {
  const junk = isFull(situation) ? junkOf(situation, wardrobe) : undefined;
  return junk === undefined ? { type: 'buy' } : { type: 'drop', item: junk };
}

/** The ware to buy next: the best for its price or, for a bot that does not weigh, any. */
export function nextWare(situation: Situation, wardrobe: Wardrobe): Item | undefined {
  const { world, style, dice, buy } = situation;
  if (isFull(situation) && !style.weighs) return undefined;
  const junk = isFull(situation) ? junkOf(situation, wardrobe) : '';
  if (junk === undefined) return undefined;
  const least = 2 * worthOf(situation, wardrobe, junk);
  const wares = world.items.filter(
    ({ price = Infinity, definition }) =>
      price <= world.run.ledger.purse && (buy ?? definition) === definition,
  );
  if (!style.weighs) return oneOf(dice, wares);
  const value = ({ definition, price = 0 }: Item) => worthOf(situation, wardrobe, definition) / (1 + price);
  return best(
    wares.filter(({ definition }) => worthOf(situation, wardrobe, definition) > least),
    value,
  );
}
