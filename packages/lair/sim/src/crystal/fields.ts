import { field } from '@lairsmith/packs/depth';

const bonus = field.object({
  id: field.optional(field.id()),
  intact: field.optional(
    field.integer({
      min: 1,
      description: 'It is earned from this many intact rooms on. Unset, it needs all rooms.',
    }),
  ),
  gold: field.number({
    default: 0,
    min: 0,
    max: 1000,
    description: 'The share added to what was collected in the room.',
  }),
  extraRewards: field.integer({
    default: 0,
    min: 0,
    description: 'How many more rewards there are to choose from.',
  }),
  traps: field.list(field.reference('traps', { byTag: true }), {
    default: [],
    single: true,
    description: 'One of these is unlocked.',
  }),
});

/** A campaign's crystal. */
export const crystalField = field.object(
  {
    hp: field.number({ default: 250, min: 1, description: 'Its health, which carries from room to room.' }),
    endsRun: field.boolean({ default: false, description: 'The run is lost when it breaks.' }),
    bonuses: field.list(bonus, {
      default: [],
      description:
        'A room that ends with the crystal standing earns the last of these that its count allows.',
    }),
  },
  { description: 'The crystal. Unset, the campaign has none.' },
);
