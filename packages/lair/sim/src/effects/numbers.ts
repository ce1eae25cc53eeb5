import { defineEffect, field } from '../plugins/index.ts';
import { statChangeFields, tagField } from './fields.ts';

const seconds = field.seconds({
  default: 3,
  description: 'How long it lasts. Another from the same cause renews it.',
});

/** Slows a unit. */
export const slow = defineEffect({
  name: 'SLOW',
  description: 'Slows a unit for a while.',
  params: { factor: field.chance({ default: 0.5, description: 'Multiplies its speed.' }), seconds },
  apply: ({ target }, _, params) => [
    { do: 'modify', unit: target.id, stat: 'speed', mul: params.factor, seconds: params.seconds },
  ],
});

/** Raises the damage that a unit takes. */
export const weaken = defineEffect({
  name: 'WEAKEN',
  description: 'Raises the damage that a unit takes, for a while.',
  params: { factor: field.number({ default: 1.5, min: 1, description: 'Multiplies the damage.' }), seconds },
  apply: ({ target }, _, params) => [
    { do: 'modify', unit: target.id, stat: 'damageTaken', mul: params.factor, seconds: params.seconds },
  ],
});

/** Quickens a unit. */
export const haste = defineEffect({
  name: 'HASTE',
  description: 'Makes a unit walk and attack faster, for a while.',
  params: { factor: field.number({ default: 1.5, min: 1, description: 'How many times as fast.' }), seconds },
  apply: ({ target }, _, params) => [
    { do: 'modify', unit: target.id, stat: 'speed', mul: params.factor, seconds: params.seconds },
    {
      do: 'modify',
      unit: target.id,
      stat: 'attackInterval',
      mul: 1 / params.factor,
      seconds: params.seconds,
    },
  ],
});

/** Changes any number of one unit or trap. */
export const stat = defineEffect({
  name: 'STAT',
  description: 'Changes one of the numbers of the unit or trap reached.',
  params: {
    ...statChangeFields,
    seconds: field.optional(field.seconds({ description: 'How long. Unset, it is for good.' })),
  },
  apply({ target, trap }, world, params) {
    const { stat, seconds } = params;
    const change = { stat, add: world.roll(params.add), mul: world.roll(params.mul), seconds };
    return [trap ? { do: 'modify-trap', trap, ...change } : { do: 'modify', unit: target.id, ...change }];
  },
});

/** Strengthens a tag. */
export const boost = defineEffect({
  name: 'BOOST',
  description:
    "Changes a number of all the Keeper's units and traps that have a tag, for the rest of the run.",
  params: {
    tag: tagField,
    ...statChangeFields,
  },
  apply: (_, world, params) => [
    {
      do: 'boost',
      tag: params.tag,
      stat: params.stat,
      add: world.roll(params.add),
      mul: world.roll(params.mul),
    },
  ],
});
