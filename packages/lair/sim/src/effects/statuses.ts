import { defineEffect, field, unitFormula } from '../plugins/index.ts';

/** Applies a status. */
export const status = defineEffect({
  name: 'STATUS',
  description: 'Adds stacks of a status to a unit, up to its `maxStacks`, and renews its time.',
  params: {
    status: field.reference('statuses', {
      byTag: true,
      description: 'The status, or one of those with a tag.',
    }),
    stacks: unitFormula({ default: 1, min: 0, description: 'How many stacks.' }),
    seconds: field.optional(unitFormula({ min: 0, description: "How long. Unset, the status's own time." })),
  },
  apply({ target }, world, params) {
    const id = world.pick('statuses', params.status);
    const stacks = world.roll(params.stacks);
    const seconds = params.seconds === undefined ? undefined : world.roll(params.seconds);
    return id ? [{ do: 'status', unit: target.id, status: id, stacks, seconds }] : [];
  },
});

/** Takes a status off. */
export const cure = defineEffect({
  name: 'CURE',
  description: 'Takes a status off a unit.',
  params: {
    status: field.reference('statuses', { byTag: true, description: 'The status, or all with a tag.' }),
    stacks: field.optional(unitFormula({ min: 0, description: 'How many stacks. Unset, all.' })),
  },
  apply: ({ target }, world, params) => [
    {
      do: 'cure',
      unit: target.id,
      status: params.status,
      stacks: params.stacks === undefined ? undefined : world.roll(params.stacks),
    },
  ],
});
