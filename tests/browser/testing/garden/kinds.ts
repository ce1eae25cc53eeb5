import { defineFamily, defineKind, defineQuery, field, sprites } from 'lairsmith';

export const growth = defineFamily({
  name: 'growth',
  description: 'How a plant grows.',
  method: 'grow',
  queries: {
    rainfall: defineQuery({ description: 'Of this day.', returns: field.number({}), answer: () => 3 }),
  },
  returns: field.object({ by: field.number({ min: 0 }) }),
});

const plants = defineKind({
  name: 'plants',
  description: 'Something that grows.',
  fields: {
    height: field.number({ min: 0, default: 1, description: 'In hands.' }),
    picture: field.optional(field.reference('sprites')),
    growth: field.optional(growth.use()),
  },
});

export const kinds = [plants, sprites] as const;
