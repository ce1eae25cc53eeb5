import type { DefinitionOf } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { actionsField, wareFields } from '../prices/fields.ts';
import { effectsField } from '../effects/fields.ts';
import { goldNames } from '../gold/kinds.ts';
import { appearanceFields, projectileField as projectile, unitSoundsField } from '../looks/fields.ts';
import { behaviors } from '../plugins/families.ts';
import { defenseFields } from '../statuses/fields.ts';
import { triggersField } from '../effects/trigger-fields.ts';
import { numberOrFormula, ownStats, runFormula, unitFormula } from '../units/names.ts';
import { LARGEST_SIZE } from '../units/state.ts';

const unitFields = {
  name: field.text({ description: 'What players call it.' }),
  hp: runFormula({
    min: 1,
    names: ['level'],
    moreNames: ownStats,
    rolled: 'at spawn',
    description: 'Its full health.',
  }),
  attack: unitFormula({ default: 5, min: 0, rolled: 'at each hit', description: 'The strength of a blow.' }),
  element: field.optional(field.reference('elements', { description: 'The element of its attack.' })),
  attackInterval: numberOrFormula(field.seconds({ default: 1, description: 'The time between attacks.' })),
  speed: numberOrFormula(
    field.number({ default: 60, min: 0, unit: 'px/s', description: 'How fast it walks.' }),
  ),
  range: numberOrFormula(
    field.pixels({ default: 25, description: "It attacks when the target's center is this near." }),
  ),
  aggroRange: numberOrFormula(field.pixels({ default: 100, description: 'It notices enemies this near.' })),
  goldReward: runFormula({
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
  abilities: triggersField('Its triggers.', ['bump']),
  statuses: field.list(field.reference('statuses'), {
    default: [],
    single: true,
    description: 'The statuses that it has from its spawn.',
  }),
  ...defenseFields,
  size: field.pixels({
    default: 18,
    min: 1,
    max: LARGEST_SIZE,
    description: 'Its width, for crowding and drawing.',
  }),
  flying: field.boolean({
    default: false,
    description: 'It crosses water and barricades, and passes over traps.',
  }),
  boss: field.boolean({ default: false, description: 'Players see a bar with its name and its health.' }),
  stats: field.record(field.number(), {
    default: {},
    keyPattern: '^[A-Za-z][A-Za-z0-9_]*$',
    description: 'Any named numbers, for formulas.',
  }),
  ...appearanceFields,
  projectile,
  sounds: unitSoundsField,
};

/** The fields of a monster. */
export const monsterFields = {
  ...unitFields,
  ...wareFields(50),
  actions: actionsField('Its upgrades and orders, shown when the player picks it.'),
  follows: field.boolean({
    default: true,
    description: "On the Keeper's side, it may follow into the next room.",
  }),
};

/** The Keeper's hirelings, and what roams wild. */
export const monsters = defineKind({
  name: 'monsters',
  description: 'A creature that the Keeper hires, or that roams wild.',
  fields: monsterFields,
});

/** The fields of a hero. */
export const heroFields = {
  ...unitFields,
  targetCrystalChance: field.chance({
    default: 0.3,
    description: 'How likely it is, rolled once at spawn, to go for the crystal.',
  }),
  ignoresOneTimeTraps: field.boolean({
    default: false,
    description: 'It neither springs nor suffers one-time traps.',
  }),
};

/** Those who come at night. */
export const heroes = defineKind({
  name: 'heroes',
  description: 'An invader who comes in a wave.',
  fields: heroFields,
});

/** The fields of a Keeper, which a scenario may also set. */
export const keeperFields = {
  ...unitFields,
  level: field.integer({ default: 1, min: 0, description: 'Its level at the start of a run.' }),
  strength: field.number({ default: 10, description: 'Counts toward the saving throw.' }),
  xpToLevel: runFormula({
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
  actions: actionsField('Its spells, beside its `ability`.'),
};

/** Whom the player walks. */
export const keepers = defineKind({
  name: 'keepers',
  description: 'The unit that the player walks.',
  fields: keeperFields,
});

/** Any finished unit. */
export type UnitDefinition = DefinitionOf<typeof monsters | typeof heroes | typeof keepers>;
