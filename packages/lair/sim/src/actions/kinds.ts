import type { DefinitionOf } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { effectsField } from '../effects/fields.ts';
import { appearanceFields, projectileField } from '../looks/fields.ts';
import { numberOrFormula, whenField } from '../units/names.ts';
import { priceFields } from '../prices/fields.ts';
import { checkAction } from './check.ts';

/** What the player can do. */
export const actions = defineKind({
  name: 'actions',
  description:
    "Something that the player does: a Keeper's spell, a monster's or a trap's upgrade, an item's use or a ware, by who lists it.",
  fields: {
    name: field.text({ description: 'What players call it.' }),
    sprite: appearanceFields.sprite,
    ...priceFields(0),
    cooldown: numberOrFormula(field.seconds({ default: 0, description: 'The time between uses.' })),
    when: whenField('It can be used only while this holds. `target` is the unit that it is aimed at.'),
    unmet: field.optional(
      field.text({ description: 'What players are told when its `when` does not hold.' }),
    ),
    once: field.boolean({
      default: false,
      description: 'It can be used once: by each monster or trap, or else in the run.',
    }),
    aim: field.choice(['none', 'point', 'tile', 'unit'], {
      default: 'none',
      description: 'What the player aims it at.',
    }),
    range: field.optional(field.pixels({ description: 'How far it can be aimed. Unset, anywhere.' })),
    targets: field.choice(['any', 'enemies', 'allies'], {
      default: 'any',
      description: "The units that it can be aimed at. A monster's is never aimed at that monster.",
    }),
    tiles: field.list(field.reference('tiles', { byTag: true }), {
      default: [],
      single: true,
      description: 'The tiles that it can be aimed at. With none, any.',
    }),
    usesUp: field.optional(
      field.boolean({ description: 'It uses up its item. Unset, it does unless the item has a `slot`.' }),
    ),
    takesTurn: field.boolean({ default: true, description: 'On a turn clock, using it takes a turn.' }),
    projectile: projectileField,
    effects: effectsField(
      'What it does. `self` is who has it, and `enemies` and `allies` are found round the aim.',
    ),
  },
  check: checkAction,
});

/** A finished action. */
export type Action = DefinitionOf<typeof actions>;
