import { html, nothing } from 'lit';
import { asFields, asList, type Fields } from '../definitions/plain.ts';
import { setField, type Field } from './field.ts';

const MOST_TAGS = 24;

const known = new WeakMap<Fields, string[]>();

function tagsIn(definitions: Fields): string[] {
  if (!known.has(definitions)) {
    const tags = Object.values(definitions).flatMap((other) => asList(asFields(other).tags));
    known.set(definitions, [...new Set(tags)].map(String).sort());
  }
  return known.get(definitions)!;
}

/** A switch for each tag that others of the kind have, since a tag is how a game comes to use a definition. */
export function tagSwitches(field: Field): unknown {
  const { session, definition } = field.form;
  const tags = tagsIn(asFields(asFields(session.loading.good.content)[definition.kind.name]));
  const own = asList(field.value);
  const flip = (tag: string) =>
    setField(field, own.includes(tag) ? own.filter((one) => one !== tag) : [...own, tag]);
  if (tags.length === 0) return nothing;
  return html`<div class="tag-switches" role="group" aria-label="Tags in use">
    ${tags
      .slice(0, MOST_TAGS)
      .map(
        (tag) => html`<button aria-pressed=${own.includes(tag)} @click=${() => flip(tag)}>#${tag}</button>`,
      )}
  </div>`;
}
