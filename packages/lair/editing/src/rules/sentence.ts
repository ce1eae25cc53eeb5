import {
  addItemButton,
  asFields,
  childField,
  choose,
  clause,
  compactUse,
  editField,
  icon,
  itemStarters,
  itemViews,
  listItems,
  problemOf,
  select,
  type Field,
  type Fields,
  type ItemView,
} from '@lairsmith/editor/toolkit';
import type { JsonEdit } from '@lairsmith/packs';
import type { EventName } from '@lair/sim';
import { html, nothing } from 'lit';
import { eventInWords, holdsTriggers } from './events.ts';
import { firstReach, reachInWords, worksOnUnit } from './reach.ts';
import './rules.css';

/** The fields that only one event has. */
const OF_EVENT = { every: 'timer', signal: 'signal' };

function eventPicker(trigger: Field): unknown {
  const { form, path } = trigger;
  const on = { ...childField(trigger, 'on'), label: 'Event' };
  const events = (on.schema.enum ?? []) as readonly EventName[];
  const inWords = (event: EventName) => eventInWords(event, form.definition.kind.name);
  const pick = async () => {
    const option = await choose(
      'Search events',
      events.map((value) => ({ value, label: inWords(value), detail: value })),
    );
    if (!option) return;
    const stale = Object.entries(OF_EVENT).flatMap(([key, event]): JsonEdit[] =>
      event !== option.value && event === on.value ? [{ op: 'remove', path: [...path, key] }] : [],
    );
    editField(on, 'Change', [{ op: 'set', path: on.path, value: option.value }, ...stale]);
  };
  const current = events.find((event) => event === on.value);
  const words = current ? inWords(current) : 'Unset';
  return html`<button class="picker" aria-label="Event: ${words}" title=${current ?? nothing} @click=${pick}>
    <span>${words}</span>${icon('down')}
  </button>`;
}

/** How a sentence ends: if this holds, do these. `earlier` are the keys that its start has shown. */
function conditionAndEffects(rule: Field, earlier: readonly string[]): unknown {
  const part = (key: string) => childField(rule, key);
  return html`<div class="sentence">
    <div class="phrase condition">${clause({ ...part('when'), label: 'If' }, 'if', 'always')}</div>
    ${[...earlier, 'when', 'id', 'effects'].map((key) => problemOf(part(key)))}
    <div class="deeds" role="group" aria-label="Effects">
      <b class="word lead">do</b>
      <div>
        ${listItems(part('effects'))}
        <div class="phrase ending">${addItemButton(part('effects'))}${clause(part('id'))}</div>
      </div>
    </div>
  </div>`;
}

/** A trigger as a sentence: when this happens, if that holds, do these. */
function triggerSentence(trigger: Field): ItemView | undefined {
  if (!holdsTriggers(trigger.path.at(-2)) || !trigger.schema.properties?.on) return undefined;
  const part = (key: string) => childField(trigger, key);
  const on = part('on').value;
  return {
    head: html`<span class="clause"><b class="word lead">When</b>${eventPicker(trigger)}</span>
      ${on === 'timer' ? clause(part('every')) : nothing}
      ${on === 'signal' ? clause(part('signal'), 'with the word', 'any') : nothing}
      ${clause(part('once'), 'only once')}`,
    body: conditionAndEffects(trigger, ['on', 'every', 'signal']),
  };
}

/** One of a dialog's answers, which goes on as a trigger does. */
function answerSentence(answer: Field): ItemView | undefined {
  const { text, when, effects } = answer.schema.properties ?? {};
  if (answer.path.at(-2) !== 'choices' || !text || !when || !effects) return undefined;
  return { head: clause(childField(answer, 'text'), 'answer'), body: conditionAndEffects(answer, ['text']) };
}

/** The clauses that say whom an effect reaches, wherever that matters. */
function reachClauses(item: Field): Fields {
  const { definition, session } = item.form;
  const effect = asFields(item.value);
  if (effect.to === undefined && effect.use !== 'SHOOT' && !worksOnUnit(effect, session.library)) return {};
  const to = childField(item, 'to');
  const words = reachInWords(definition, item.path, session.library);
  // Where several values come to the same unit, one of them is enough.
  const choices = (to.schema.enum ?? []).filter(
    (choice) => choice !== 'other' && !(choice === 'keeper' && words.self?.includes('Keeper')),
  );
  const unset = words.other === words.self ? `${words.other} (unset)` : words.other;
  const control = select(to, choices, unset, (choice) => words[choice] ?? choice);
  const isPlural = ['enemies', 'allies', 'traps'].some((choice) => choice === to.value);
  return {
    to: html`<span class="clause"><span class="word">to</span>${control}</span>`,
    ...(isPlural && { radius: clause(childField(item, 'radius'), 'within', 'any') }),
  };
}

function effectRow(item: Field): ItemView | undefined {
  const role = item.schema['x-role'];
  return role?.is === 'plugin' && role.family === 'effect' ? compactUse(item, reachClauses(item)) : undefined;
}

/** The event that a new trigger waits for, by its kind. Unlisted, the start of the night. */
const FIRST_EVENTS: Readonly<Record<string, EventName>> = {
  statuses: 'timer',
  traps: 'trap-sprung',
  items: 'hit',
};

function ruleStarter({ form, path, schema }: Field, blank: Fields): Fields | undefined {
  const key = path.at(-1);
  if (key === 'effects') return firstReach(form.definition, path, blank, form.session.library);
  if (key === 'objectives') return { text: { en: 'Hold out for a minute' }, wins: 'elapsed >= 60' };
  if (!holdsTriggers(key)) return undefined;
  if (schema.items?.properties?.on?.enum?.includes('enter')) return { on: 'enter' };
  return { on: key === 'abilities' ? 'hit' : (FIRST_EVENTS[form.definition.kind.name] ?? 'night-start') };
}

/** How Lair's triggers, effects and objectives are edited. */
export const ruleFeatures = [
  itemViews.of(triggerSentence, answerSentence, effectRow),
  itemStarters.of(ruleStarter),
];
