import type { DefinitionOf } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { appearanceFields } from '../looks/fields.ts';
import { triggersField } from '../effects/trigger-fields.ts';
import { grantFields } from './fields.ts';
import { SIDES } from '../plugins/values.ts';

/** The states that a unit can be in. */
export const statuses = defineKind({
  name: 'statuses',
  description:
    'A state of a unit, such as poisoned or stunned. Its modifiers and resistances count once for each stack.',
  fields: {
    seconds: field.optional(
      field.seconds({
        description: 'How long it lasts from when it was last applied. Unset, it lasts for good.',
      }),
    ),
    maxStacks: field.integer({
      default: 1,
      min: 1,
      max: 1000,
      description: 'The most stacks that a unit can have.',
    }),
    ...grantFields,
    triggers: triggersField('What it does. `self` is its bearer, and whoever applied it gets the credit.', [
      'expire',
    ]),
    side: field.optional(
      field.choice(SIDES, {
        description:
          'Its bearer is on this side for as long as it has it, as under a charm. The Keeper is not.',
      }),
    ),
    absorbs: field.optional(
      field.reference('variables', {
        description:
          'A shield: damage comes off this variable first, and the status ends when that reaches 0.',
      }),
    ),
    flying: field.boolean({ default: false, description: 'Its bearer flies.' }),
    hidden: field.boolean({ default: false, description: 'Players do not see it.' }),
    ...appearanceFields,
  },
});

/** The sorts of damage. */
export const elements = defineKind({
  name: 'elements',
  description: 'A sort of damage, which units can resist.',
  fields: {
    color: field.optional(field.color({ description: 'The color of its damage.' })),
    sprite: appearanceFields.sprite,
  },
});

/** A finished status. */
export type StatusDefinition = DefinitionOf<typeof statuses>;
