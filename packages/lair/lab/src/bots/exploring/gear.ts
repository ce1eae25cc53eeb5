// What to wear. A bot tries each piece on, in a copy of the World, against the monsters of this depth.
import { candidates, harmPerSecond, keeperStatus, stageOf, swapRules, type Command } from '@lair/sim';
import { best, type Situation } from '../style.ts';

const BLOWS = 60;
const MOST_FOES = 5;
/** What a trigger, an immunity and a whole resistance are taken to add, since no blow shows them. */
const [TRIGGER, IMMUNITY, RESISTANCE] = [0.25, 0.03, 0.1];

/** How many times over the Keeper would outlast the monsters of this depth, with these items worn. */
function prowess({ world, rules }: Situation, worn: readonly string[]): number {
  const { content } = rules;
  const copy = structuredClone(world);
  copy.run.inventory = worn.map((definition) => ({ definition, isActive: true }));
  // What wears off would favor the outfit that is tried while it lasts.
  copy.units[0].statuses = [];
  copy.units[0].modifiers = copy.units[0].modifiers.filter(({ until }) => until === 0);
  // A reload works all numbers out anew.
  swapRules(copy, rules, rules);
  const [keeper] = copy.units;
  const foes = candidates(content.monsters, stageOf(world, rules).campaign.scatter.monsters, world.run.depth)
    .slice(-MOST_FOES)
    .map((definition) => ({ kind: 'monsters', definition, side: 'wild' }) as const);
  const dealt = foes.reduce((sum, foe) => sum + harmPerSecond(copy, rules, keeper, foe, BLOWS), 1);
  const taken = foes.reduce((sum, foe) => sum + harmPerSecond(copy, rules, foe, keeper, BLOWS), 1);
  const reach = (1 + keeper.range) ** 0.3 / (1 + keeperStatus(copy, rules).cooldown) ** 0.15;
  return worn.reduce(
    (score, id) => {
      const { triggers = [], immune = [], resistances = {} } = content.items[id] ?? {};
      const resisted = Object.values(resistances).reduce((sum, share) => sum + share, 0);
      return score * (1 + TRIGGER * triggers.length + IMMUNITY * immune.length + RESISTANCE * resisted);
    },
    (reach * keeper.maxHp * dealt) / taken,
  );
}

/** A bot's judgment of equipment. It remembers each outfit for the room, so that it never changes back and forth. */
export class Wardrobe {
  #scores = new Map<string, number>();

  /** By what share an item, in place of the one in its slot, would make the Keeper stronger. */
  gainOf(situation: Situation, id: string): number {
    const { world, rules } = situation;
    const slotOf = (item: string) => rules.content.items[item]?.slot;
    const worn = world.run.inventory.flatMap(({ definition, isActive }) =>
      isActive && slotOf(definition) !== undefined ? definition : [],
    );
    const changed = [...worn.filter((item) => slotOf(item) !== slotOf(id)), id];
    return this.#score(situation, changed) / this.#score(situation, worn) - 1;
  }

  /** Puts on a spare that is better than what is worn, or else drops one. A bot that does not weigh keeps the first in each slot. */
  change(situation: Situation): Command | undefined {
    const spares = situation.world.run.inventory.filter(({ isActive }) => !isActive);
    const gainOf = (id: string) => (situation.style.weighs ? this.gainOf(situation, id) : 0);
    const item = best(spares, ({ definition }) => gainOf(definition))?.definition;
    return item === undefined ? undefined : { type: gainOf(item) > 0 ? 'equip' : 'drop', item };
  }

  #score(situation: Situation, worn: readonly string[]): number {
    const key = worn.toSorted().join();
    if (!this.#scores.has(key)) this.#scores.set(key, prowess(situation, worn));
    return this.#scores.get(key)!;
  }
}
