import type { DefinitionOf } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { effectsField } from '../effects/fields.ts';
import { appearanceFields } from '../looks/fields.ts';

/** What the Keeper builds on the floor. */
export const traps = defineKind({
  name: 'traps',
  description: 'A device on the floor that works for the Keeper.',
  fields: {
    name: field.text({ description: 'What players call it.' }),
    cost: field.integer({ default: 30, min: 0, unit: 'gold', description: 'Its price in the shop.' }),
    oneTime: field.boolean({ default: false, description: 'It is used up by the first unit to spring it.' }),
    radius: field.pixels({ default: 14, description: 'It works on units this near.' }),
    every: field.seconds({ default: 1, description: 'For a lasting trap, the time it needs to work again.' }),
    affects: field.choice(['enemies', 'allies'], { default: 'enemies', description: 'Whom it works on.' }),
    reachesFliers: field.boolean({ default: false, description: 'It works on flying units too.' }),
    effects: effectsField('What it does to each unit within its radius.'),
    ...appearanceFields,
  },
});

/** A finished trap. */
export type TrapDefinition = DefinitionOf<typeof traps>;
