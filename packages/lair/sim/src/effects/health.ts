import { defineEffect, field, unitFormula } from '../plugins/index.ts';

/** Takes health. */
export const damage = defineEffect({
  name: 'DAMAGE',
  description: 'Takes health.',
  params: {
    amount: unitFormula({ min: 0, description: 'How much.' }),
    element: field.optional(
      field.reference('elements', { description: 'Its element, which units may resist.' }),
    ),
  },
  apply: ({ target }, world, { amount, element }) => [
    { do: 'damage', unit: target.id, amount: world.roll(amount), element },
  ],
});

/** Gives health. */
export const heal = defineEffect({
  name: 'HEAL',
  description: 'Gives health, up to the full amount.',
  params: { amount: unitFormula({ min: 0, description: 'How much.' }) },
  apply: ({ target }, world, { amount }) => [{ do: 'heal', unit: target.id, amount: world.roll(amount) }],
});

/** Mends the crystal. */
export const mendCrystal = defineEffect({
  name: 'MEND_CRYSTAL',
  description: 'Mends the crystal, unless it is broken.',
  params: { amount: unitFormula({ min: 0, description: 'How much.' }) },
  apply: (_, world, { amount }) => [{ do: 'mend-crystal', amount: world.roll(amount) }],
});
