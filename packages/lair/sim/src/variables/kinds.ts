import type { DefinitionOf, Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { appearanceFields } from '../looks/fields.ts';

const choice = field.object({
  id: field.optional(field.id()),
  value: field.number({ description: 'What the variable is then.' }),
  name: field.text({ description: 'What players call it.' }),
  description: field.optional(field.text({ description: 'A sentence on what it changes.' })),
});

/** The numbers that rules keep. */
export const variables = defineKind({
  name: 'variables',
  description:
    "A number that rules keep: a currency, a counter, a switch or a setting. Formulas read it as `var('id')`.",
  fields: {
    start: field.number({ default: 0, description: 'Its first value.' }),
    min: field.optional(field.number({ description: 'It never falls below this.' })),
    max: field.optional(field.number({ description: 'It never rises above this.' })),
    scope: field.choice(['run', 'room', 'unit'], {
      default: 'run',
      description: 'Whether it lasts the run, starts anew in each room, or each unit has its own.',
    }),
    hud: field.boolean({ default: false, description: 'Players see it.' }),
    sprite: appearanceFields.sprite,
    setting: field.boolean({
      default: false,
      description: 'The player chooses its first value, from its `choices` or between `min` and `max`.',
    }),
    choices: field.list(choice, { default: [], description: 'For a setting, the values to choose from.' }),
    step: field.number({
      default: 1,
      min: 0.001,
      description: 'For a setting with a range, its smallest step.',
    }),
    campaigns: field.list(field.reference('campaigns', { byTag: true }), {
      default: [],
      single: true,
      description: 'The campaigns in which players see it and set it. With none, all.',
    }),
  },
  *check({ start, min = -Infinity, max = Infinity, setting, choices }): Generator<Finding> {
    const fault = (message: string, ...path: (string | number)[]): Finding => ({
      code: 'invalid-value',
      message,
      path,
      involves: ['start', 'min', 'max', 'choices'].map((name) => ({ path: [name] })),
    });
    const isInside = (value: number) => value >= min && value <= max;
    if (min > max) return yield fault(`"min" is ${min}, which is above "max" at ${max}.`, 'min');
    if (!isInside(start)) yield fault(`"start" is ${start}, which is not between "min" and "max".`, 'start');
    for (const [index, { value }] of choices.entries())
      if (!isInside(value))
        yield fault(`The choice ${value} is not between "min" and "max".`, 'choices', index, 'value');
    if (choices.length > 0 && !choices.some(({ value }) => value === start))
      yield fault(`"start" is ${start}, which is none of the choices.`, 'choices');
    if (setting && choices.length === 0 && !Number.isFinite(max - min))
      yield fault('A setting needs "choices", or both "min" and "max".', 'setting');
  },
});

/** A finished variable. */
export type Variable = DefinitionOf<typeof variables>;
