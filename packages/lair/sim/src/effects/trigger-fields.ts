import type { Vocabulary } from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';
import type { Static } from 'typebox';
import { effectsField, wordField } from './fields.ts';
import { COMMON_EVENTS, type EventName } from '../raising.ts';
import { whenField } from '../units/names.ts';
import { usesIn } from '../uses.ts';

const sentSignals: Vocabulary = {
  noun: 'signal',
  lack: 'Nothing sends the signal',
  isOpen: true,
  builtIn: [],
  more: (content) => usesIn(content, 'SIGNAL').map(({ signal }) => signal as string),
};

const triggerField = (events: readonly EventName[]) =>
  field.object({
    id: field.optional(field.id()),
    on: field.choice(events, { description: 'What sets it off.' }),
    every: field.seconds({ default: 1, description: 'For a timer, the time between runs.' }),
    signal: field.optional(wordField(sentSignals, 'For a signal, its word. Unset, it hears any.')),
    when: whenField('It runs only if this holds, such as "hp < maxHp / 4".'),
    once: field.boolean({ default: false, description: 'It runs only the first time.' }),
    effects: effectsField('What it does.'),
  });

/** A finished trigger. */
export type Trigger = Static<ReturnType<typeof triggerField>>;

/** A list of triggers. `own` are the events that only this sort of thing has. */
export const triggersField = (description: string, own: readonly EventName[] = []) =>
  field.list(triggerField([...own, ...COMMON_EVENTS]), { default: [], description });
