import { field } from '@lairsmith/packs/depth';
import { numberOrFormula } from '../units/names.ts';

/** What something costs. Its formulas are the Keeper's. */
export const priceFields = (gold: number) => ({
  cost: numberOrFormula(field.integer({ default: gold, min: 0, unit: 'gold', description: 'Its price.' })),
  costs: field.record(numberOrFormula(field.number({ min: 0 })), {
    keys: field.reference('variables'),
    default: {},
    description: 'Its price in variables, beside the gold.',
  }),
});

/** What a monster or a trap has, to be sold. */
export const wareFields = (gold: number) => ({
  ...priceFields(gold),
  soldWhen: field.optional(
    numberOrFormula(field.number({ description: 'The shop has it only while this holds.' })),
  ),
});

/** A list of actions. */
export const actionsField = (description: string) =>
  field.list(field.reference('actions', { byTag: true }), { default: [], single: true, description });
