import type { Vocabulary } from '@lairsmith/packs';
import { defineEffect, field, unitFormula } from '../plugins/index.ts';
import { rulesIn } from '../uses.ts';
import { wordField } from './fields.ts';

/** Changes a variable. */
export const set = defineEffect({
  name: 'SET',
  description:
    'Changes a variable, within its `min` and `max`. If each unit has its own, that of the unit reached.',
  params: {
    variable: field.reference('variables', { description: 'The variable.' }),
    value: field.optional(unitFormula({ description: 'What it becomes.' })),
    add: field.optional(unitFormula({ description: 'What is added to it.' })),
  },
  apply: ({ target }, world, { variable, value, add = 0 }) => [
    {
      do: 'set',
      variable,
      unit: target.id,
      value: value === undefined ? undefined : world.roll(value),
      add: world.roll(add),
    },
  ],
});

const heardSignals: Vocabulary = {
  noun: 'signal',
  lack: 'No trigger hears the signal',
  isOpen: true,
  builtIn: [],
  more: (content) =>
    rulesIn(content).flatMap(({ on, signal }) => (on && typeof signal === 'string' ? signal : [])),
};

/** Raises a word. */
export const signal = defineEffect({
  name: 'SIGNAL',
  description: 'Sets off the triggers that wait for a word, in any pack. Their other unit is the sender.',
  params: {
    signal: wordField(heardSignals, 'The word.'),
    amount: unitFormula({ default: 0, description: 'A number to send along, as `event.amount`.' }),
  },
  apply: (_, world, params) => [{ do: 'signal', signal: params.signal, amount: world.roll(params.amount) }],
});

/** Wins the room. */
export const win = defineEffect({
  name: 'WIN',
  description: 'Wins the room. Its heroes withdraw.',
  params: {},
  apply: () => [{ do: 'win' }],
});

/** Loses the run. */
export const lose = defineEffect({
  name: 'LOSE',
  description: 'Loses the run.',
  params: {},
  apply: () => [{ do: 'lose' }],
});
