import { defineEffect, field, unitFormula, type Change } from '../plugins/index.ts';

const MOST_SPAWNED = 100;

/** Summons units. */
export const spawn = defineEffect({
  name: 'SPAWN',
  description: 'Summons a monster or a hero, or both, on the side of whoever causes it.',
  params: {
    monster: field.optional(field.reference('monsters', { description: 'A monster to summon.' })),
    hero: field.optional(field.reference('heroes', { description: 'A hero to summon.' })),
    count: unitFormula({ default: 1, min: 0, description: `How many, up to ${MOST_SPAWNED}.` }),
    spread: field.pixels({ default: 14, max: 10_000, description: 'How far from the spot they may appear.' }),
  },
  apply({ at }, world, { monster, hero, count, spread }) {
    const changes: Change[] = [];
    const offset = () => world.random(2 * spread + 1) - spread;
    for (let left = Math.min(MOST_SPAWNED, Math.floor(world.roll(count))); left > 0; left--) {
      const near = { x: at.x + offset(), y: at.y + offset() };
      const { x, y } = world.isFree(near) && world.chamberOf(near) === world.chamberOf(at) ? near : at;
      if (monster) changes.push({ do: 'spawn', kind: 'monsters', definition: monster, x, y });
      if (hero) changes.push({ do: 'spawn', kind: 'heroes', definition: hero, x, y });
    }
    return changes;
  },
});

/** Makes or takes gold. */
export const gold = defineEffect({
  name: 'GOLD',
  description: 'Makes gold, or steals it.',
  params: {
    amount: unitFormula({ min: 0, description: 'How much.' }),
    how: field.choice(['give', 'drop', 'steal'], {
      default: 'give',
      description: 'Into the purse, as coins that burst from the unit reached, or out of the purse.',
    }),
  },
  apply({ target: { x, y } }, world, params) {
    const amount = world.roll(params.amount);
    return [params.how === 'drop' ? { do: 'drop-gold', amount, x, y } : { do: `${params.how}-gold`, amount }];
  },
});

/** Writes in the log. */
export const say = defineEffect({
  name: 'SAY',
  description: 'Writes a line in the log. `{name}` in it is the unit that causes it.',
  params: { string: field.reference('strings', { description: 'The line.' }) },
  apply: (_, __, { string }) => [{ do: 'log', text: string }],
});
