import type { DefinitionOf } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { effectsField } from '../effects/fields.ts';
import { goldNames } from '../gold/kinds.ts';
import { appearanceFields } from '../looks/fields.ts';
import { behaviors } from '../plugins/families.ts';
import { ownStats, unitFormula, whenField } from '../units/names.ts';

const projectile = field.optional(
  field.reference('sprites', { description: 'What is seen to fly at the target.' }),
);

const ability = field.object({
  id: field.optional(field.id()),
  on: field.choice(['spawn', 'hit', 'hurt', 'death', 'timer'], { description: 'What sets it off.' }),
  every: field.seconds({ default: 1, description: 'For a timer, the time between uses.' }),
  when: whenField,
  once: field.boolean({ default: false, description: 'It works only the first time.' }),
  effects: effectsField('What it does.'),
});

const unitFields = {
  name: field.text({ description: 'What players call it.' }),
  hp: field.formula({
    min: 1,
    names: ['level'],
    moreNames: ownStats,
    rolled: 'at spawn',
    description: 'Its full health.',
  }),
  attack: unitFormula({ default: 5, min: 0, rolled: 'at each hit', description: 'The strength of a blow.' }),
  attackInterval: field.seconds({ default: 1, description: 'The time between attacks.' }),
  speed: field.number({ default: 60, min: 0, unit: 'px/s', description: 'How fast it walks.' }),
  range: field.pixels({ default: 25, description: "It attacks when the target's center is this near." }),
  aggroRange: field.pixels({ default: 100, description: 'It notices enemies this near.' }),
  goldReward: field.formula({
    default: 0,
    min: 0,
    names: ['maxHp'],
    moreNames: (definition, content) => [...ownStats(definition, content), ...goldNames(content)],
    rolled: 'at death',
    description: "The gold that it leaves. It may use the gold rules' names, such as `drop`.",
  }),
  goldDrop: field.choice(['burst', 'pile'], {
    default: 'burst',
    description: 'Whether its gold bursts into coins, or lies in one pile where it stood.',
  }),
  xpReward: field.integer({ default: 0, min: 0, description: 'The experience for killing it.' }),
  behavior: field.list(behaviors.use(), {
    default: [],
    single: true,
    description: 'A priority list: the first entry that wants to act, acts. When none does, SIMPLE does.',
  }),
  abilities: field.list(ability, { default: [], description: 'Effects that go off by themselves.' }),
  size: field.pixels({ default: 18, min: 1, max: 200, description: 'Its width, for crowding and drawing.' }),
  flying: field.boolean({
    default: false,
    description: 'It crosses water and barricades, and passes over traps.',
  }),
  stats: field.record(field.number(), {
    default: {},
    keyPattern: '^[A-Za-z][A-Za-z0-9_]*$',
    description: 'Any named numbers, for formulas.',
  }),
  ...appearanceFields,
  projectile,
};

/** The Keeper's hirelings, and what roams wild. */
export const monsters = defineKind({
  name: 'monsters',
  description: 'A creature that the Keeper hires, or that roams wild.',
  fields: {
    ...unitFields,
    cost: field.integer({ default: 50, min: 0, unit: 'gold', description: 'Its price in the shop.' }),
  },
});

/** Those who come at night. */
export const heroes = defineKind({
  name: 'heroes',
  description: 'An invader who comes in a wave.',
  fields: {
    ...unitFields,
    targetCrystalChance: field.chance({
      default: 0.3,
      description: 'How likely it is, rolled once at spawn, to go for the crystal.',
    }),
    ignoresOneTimeTraps: field.boolean({
      default: false,
      description: 'It neither springs nor suffers one-time traps.',
    }),
  },
});

/** The fields of a Keeper, which a scenario may also set. */
export const keeperFields = {
  ...unitFields,
  level: field.integer({ default: 1, min: 0, description: 'Its level at the start of a run.' }),
  strength: field.number({ default: 10, description: 'Counts toward the saving throw.' }),
  xpToLevel: field.formula({
    default: '40 * level',
    min: 1,
    names: ['level'],
    description: 'The experience that takes it from `level` to the next.',
  }),
  ability: field.optional(
    field.object(
      {
        name: field.text({ description: 'What players call it.' }),
        description: field.optional(field.text({ description: 'A sentence for its tooltip.' })),
        sprite: field.optional(field.reference('sprites', { description: 'Its icon.' })),
        projectile,
        cooldown: field.seconds({ default: 8, description: 'The time between uses.' }),
        range: field.pixels({ default: 150, description: 'How far from the Keeper it can be aimed.' }),
        effects: effectsField('What it does. `enemies` and `allies` are found round the aim.'),
      },
      { description: 'The ability that the player aims.' },
    ),
  ),
};

/** Whom the player walks. */
export const keepers = defineKind({
  name: 'keepers',
  description: 'The unit that the player walks.',
  fields: keeperFields,
});

/** Any finished unit. */
export type UnitDefinition = DefinitionOf<typeof monsters | typeof heroes | typeof keepers>;
