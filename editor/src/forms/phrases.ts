// Fields side by side, for items that read as a sentence or fit on a line.
import { pluginOf } from '@lairsmith/packs';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { asFields, valueAt, type Fields } from '../definitions/plain.ts';
import { button } from '../ui/buttons.ts';
import { describe, describePlainly } from '../ui/description.ts';
import { controlFor } from './controls.ts';
import { childField, wholeSchema, type Field } from './field.ts';
import { addItemButton, fieldView, listItems, members, pluginButton, problemOf } from './fields.ts';
import type { ItemView } from './points.ts';
import './phrases.css';

/** A field's control after a word or two. Its problem is shown by `problemOf`. */
export function clause(field: Field, words = field.label.toLowerCase(), placeholder?: string): unknown {
  const { schema } = field;
  const isWide = schema['x-role']?.is === 'text';
  return html`<span class="clause ${isWide ? 'wide' : ''}" title=${describePlainly(schema.description)}>
    <span class="word">${words}</span>${controlFor(field, { isBrief: true, placeholder })}
  </span>`;
}

/** A list under a line of clauses, after what its declaration says of it. */
const clauseList = (list: Field): unknown =>
  html`<div class="clause-list" role="group" aria-label=${list.label}>
    <span class="word">${describe(list.schema.description ?? list.label)}</span>
    ${problemOf(list)}${listItems(list)}${addItemButton(list)}
  </div>`;

const keyOf = ({ path }: Field) => path.at(-1);

/**
 * A use of a plugin on one line, with its lists under it. What all uses share shows only once it is set,
 * but for the keys in `always`, which come with their own clauses.
 * A switch gives each of its fields a whole row instead, with its help and its history.
 */
export function compactUse(item: Field, always: Fields = {}): ItemView | undefined {
  const { form, path, schema, label } = item;
  const role = schema['x-role'];
  if (role?.is !== 'plugin') return undefined;
  const { params = {}, description } = pluginOf(schema, item.value, form.session.library.plugins) ?? {};
  const isBrief = form.isFolded(path, () => true);
  const flip = () => form.fold(path, !isBrief);
  const fields = Object.keys(isBrief ? (wholeSchema(item).properties ?? {}) : {})
    .filter(
      (key) => key in params || (key !== 'use' && key !== 'id' && valueAt(item.value, [key]) !== undefined),
    )
    .filter((key) => !(key in always))
    .map((key) => childField(item, key));
  const pinned = Object.keys(always).map((key) => childField(item, key));
  const inline = fields.filter((field) => controlFor(field, { isBrief: true }));
  const isOfNote = (field: Field) => field.schema.items || Object.keys(asFields(field.value)).length > 0;
  const rest = fields.filter((field) => !inline.includes(field) && isOfNote(field));
  const below = (field: Field) => (field.schema.items ? clauseList(field) : fieldView(field));
  return {
    head: html`<span class="clause use" title=${describePlainly(description)}
        >${pluginButton(item, role.family)}
        ${button('more', `All options of ${label.toLowerCase()}`, flip, { pressed: !isBrief })}</span
      >
      ${repeat(inline, keyOf, (field) => clause(field))} ${isBrief ? Object.values(always) : nothing}`,
    body: isBrief
      ? html`${[...inline, ...pinned].map(problemOf)}${repeat(rest, keyOf, below)}`
      : members(item, ['use']),
  };
}
