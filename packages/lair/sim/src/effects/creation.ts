import { defineEffect, field, middleOf, unitFormula, type Change } from '../plugins/index.ts';
import { SIDES } from '../plugins/values.ts';
import { areaField } from './fields.ts';

const MOST_SPAWNED = 100;

const side = field.optional(
  field.choice(SIDES, { description: 'Unset, it is the side of whoever causes it.' }),
);

/** Summons units. */
export const spawn = defineEffect({
  name: 'SPAWN',
  description: 'Summons a monster or a hero, or lays a trap or an item on the floor.',
  params: {
    monster: field.optional(
      field.reference('monsters', { byTag: true, description: 'A monster to summon.' }),
    ),
    hero: field.optional(field.reference('heroes', { byTag: true, description: 'A hero to summon.' })),
    trap: field.optional(
      field.reference('traps', {
        description: 'A trap to lay, if its tile has none.',
      }),
    ),
    item: field.optional(field.reference('items', { byTag: true, description: 'An item to drop.' })),
    forSale: field.optional(
      field.boolean({
        description: 'The item must be bought, at its `cost`. It lies on the nearest empty square.',
      }),
    ),
    count: unitFormula({ default: 1, min: 0, description: `How many, up to ${MOST_SPAWNED}.` }),
    spread: field.pixels({
      default: 14,
      max: 10_000,
      description: 'How far from the spot a unit may appear.',
    }),
    side,
    atTarget: field.optional(
      field.boolean({ description: 'They appear at the unit reached. Unset, where the effect happens.' }),
    ),
    area: areaField('The area in whose middle they appear. A room that lacks it gets none.'),
  },
  apply(context, world, params) {
    const { trap, spread, side, forSale } = params;
    const area = params.area === undefined ? undefined : world.area(params.area);
    if (params.area !== undefined && !area) return [];
    const at = area ? middleOf(area) : params.atTarget ? context.spot : context.at;
    const changes: Change[] = [];
    const offset = () => world.random(2 * spread + 1) - spread;
    for (let left = Math.min(MOST_SPAWNED, Math.floor(world.roll(params.count))); left > 0; left--) {
      const near = { x: at.x + offset(), y: at.y + offset() };
      const { x, y } = world.isFree(near) && world.chamberOf(near) === world.chamberOf(at) ? near : at;
      const monster = params.monster && world.pick('monsters', params.monster);
      const hero = params.hero && world.pick('heroes', params.hero);
      const item = params.item && world.pick('items', params.item);
      if (monster) changes.push({ do: 'spawn', kind: 'monsters', definition: monster, x, y, side });
      if (hero) changes.push({ do: 'spawn', kind: 'heroes', definition: hero, x, y, side });
      if (trap) changes.push({ do: 'lay-trap', definition: trap, x: at.x, y: at.y, side });
      if (item) changes.push({ do: 'drop-item', item, x: at.x, y: at.y, ...(forSale && { forSale }) });
    }
    return changes;
  },
});

/** Turns a unit or a trap into another. */
export const transform = defineEffect({
  name: 'TRANSFORM',
  description:
    'Turns a unit or a trap into another. A unit keeps its place, side, statuses and share of health. The Keeper stays as it is.',
  params: {
    monster: field.optional(
      field.reference('monsters', { description: 'The monster that the unit becomes.' }),
    ),
    hero: field.optional(field.reference('heroes', { description: 'The hero that the unit becomes.' })),
    trap: field.optional(
      field.reference('traps', {
        description: 'What the trap becomes: the one reached or that causes it, or else the one at the aim.',
      }),
    ),
  },
  apply({ target, at }, _, { monster, hero, trap }) {
    if (trap) return [{ do: 'transform-trap', definition: trap, ...at }];
    const definition = monster ?? hero;
    return definition
      ? [{ do: 'transform', unit: target.id, kind: monster ? 'monsters' : 'heroes', definition }]
      : [];
  },
});

/** Takes a unit or a trap away. */
export const remove = defineEffect({
  name: 'REMOVE',
  description:
    'Takes the unit or trap reached out of the room, with no death, reward or credit. The Keeper stays.',
  params: {
    trap: field.optional(
      field.boolean({
        description: 'It takes a trap instead: the one that causes it, or else the one at the aim.',
      }),
    ),
  },
  apply: ({ target, at, trap: reached }, _, { trap }) => [
    trap || reached ? { do: 'remove-trap', ...at } : { do: 'remove', unit: target.id },
  ],
});

/** Brings a unit over. */
export const convert = defineEffect({
  name: 'CONVERT',
  description:
    'Makes a unit change sides for good. The Keeper does not. For a while, use a status with a `side`.',
  params: { side },
  apply: ({ target }, _, params) => [{ do: 'convert', unit: target.id, side: params.side }],
});

/** Changes the ground. */
export const setTile = defineEffect({
  name: 'SET_TILE',
  description: 'Puts a tile at the aim, or over an area, for the rest of the room. Paths follow at once.',
  params: {
    tile: field.reference('tiles', { description: 'The new tile.' }),
    area: areaField('The area to cover. A room that lacks it stays as it is.'),
  },
  apply: ({ at }, _, { tile, area }) => [{ do: 'set-tile', tile, area, ...at }],
});

/** Hands the Keeper something. */
export const give = defineEffect({
  name: 'GIVE',
  description:
    'Hands the Keeper an item or a reward. An item that does not fit in the inventory falls to the floor.',
  params: {
    item: field.optional(field.reference('items', { byTag: true, description: 'An item.' })),
    reward: field.optional(field.reference('rewards', { byTag: true, description: 'A reward.' })),
  },
  apply(_, world, params) {
    const item = params.item && world.pick('items', params.item);
    const reward = params.reward && world.pick('rewards', params.reward);
    return [
      ...(item ? [{ do: 'give-item', item } as const] : []),
      ...(reward ? [{ do: 'give-reward', reward } as const] : []),
    ];
  },
});

/** Takes an item away. */
export const take = defineEffect({
  name: 'TAKE',
  description: 'Takes one item out of the inventory, if it is there.',
  params: { item: field.reference('items', { byTag: true, description: 'The item.' }) },
  apply: (_, __, { item }) => [{ do: 'take-item', item }],
});

/** Makes or takes gold. */
export const gold = defineEffect({
  name: 'GOLD',
  description: 'Makes gold, or takes it.',
  params: {
    amount: unitFormula({ min: 0, description: 'How much.' }),
    how: field.choice(['give', 'drop', 'steal', 'spend'], {
      default: 'give',
      description:
        'Into the purse, as coins that burst from the unit reached, or out of the purse as a theft or a price.',
    }),
  },
  apply({ target: { x, y } }, world, params) {
    const amount = world.roll(params.amount);
    return [params.how === 'drop' ? { do: 'drop-gold', amount, x, y } : { do: `${params.how}-gold`, amount }];
  },
});
