import { field } from '@lairsmith/packs/depth';
import { statChangeFields } from '../effects/fields.ts';

/** What keeps statuses and damage off a unit. */
export const defenseFields = {
  immune: field.list(field.reference('statuses', { byTag: true }), {
    default: [],
    single: true,
    description: 'The statuses that cannot be put on the unit.',
  }),
  resistances: field.record(field.number({ min: -1000, max: 1000 }), {
    keys: field.reference('elements'),
    default: {},
    description:
      "By element, the share of damage that is kept off: 1 stops it, -1 doubles it. A unit's add up.",
  }),
};

/** What a status or an item does to the unit that has it. */
export const grantFields = {
  modifiers: field.list(field.object({ id: field.optional(field.id()), ...statChangeFields }), {
    default: [],
    description: "Changes to the unit's numbers.",
  }),
  disables: field.list(field.choice(['move', 'attack', 'abilities', 'actions']), {
    default: [],
    single: true,
    description: "What the unit cannot do. `actions` are the Keeper's spells and items.",
  }),
  ...defenseFields,
};
