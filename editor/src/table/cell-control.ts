import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Definition } from '../definitions/library.ts';
import { pickReference } from '../forms/pickers.ts';
import type { Session } from '../session/session.ts';
import { inputOf } from '../ui/panel.ts';
import { tell } from '../ui/toast.ts';
import { noteTyping } from '../ui/unconfirmed.ts';
import { cellText, typedValue, type Column } from './cells.ts';

/** The control in a cell. It reports a change as a function of the old value, so that it suits other rows too. */
export function cellControl(
  session: Session,
  definition: Definition,
  column: Column,
  change: (next: (old: unknown) => unknown) => void,
): TemplateResult {
  const { schema, key, isOptional } = column;
  const [role, label, text] = [
    schema['x-role'],
    `${column.label} of ${definition.id}`,
    cellText(column, definition),
  ];
  const set = (value: unknown) => change(() => value);
  if (role?.is === 'reference') {
    const pick = async () => {
      const option = await pickReference(session, role.kind, { byTag: role.byTag, isOptional });
      if (option) set(option.value);
    };
    return html`<button aria-label=${label} @click=${pick}>${text}</button>`;
  }
  if (schema.type === 'boolean') {
    return html`<input
      type="checkbox"
      aria-label=${label}
      .checked=${live(definition.value[key] === true)}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />`;
  }
  if (schema.enum) {
    const option = (word: string) => html`<option .selected=${live(word === text)}>${word}</option>`;
    return html`<select aria-label=${label} @change=${(event: Event) => set(inputOf(event).value)}>
      ${schema.enum.map(option)}
    </select>`;
  }
  const commit = (event: Event) => {
    const [typed, isEdited] = [inputOf(event).value, inputOf(event).hasAttribute('data-typing')];
    inputOf(event).value = text;
    noteTyping(event);
    if (typed === text && !isEdited) return;
    const isCleared = typed === '' && isOptional;
    if (!isCleared && typedValue(column, typed, definition.value[key]) === undefined)
      tell(`"${typed}" does not suit ${column.label}.`);
    else change((old) => typedValue(column, typed, old) ?? (isCleared ? undefined : old));
  };
  return html`<input
    aria-label=${label}
    spellcheck="false"
    .value=${text}
    @input=${noteTyping}
    @change=${commit}
    @focus=${(event: Event) => inputOf(event).select()}
  />`;
}
