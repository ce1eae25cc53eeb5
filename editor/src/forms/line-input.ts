import { html, nothing, type TemplateResult } from 'lit';
import { isSame } from '../definitions/plain.ts';
import { isNumeric } from '../definitions/schema.ts';
import { inputOf } from '../ui/panel.ts';
import { typed } from '../ui/typed.ts';
import { noteTyping } from '../ui/unconfirmed.ts';
import { setField, type Field } from './field.ts';
import type { Notation } from './notation.ts';

/** All that is typed between entering an input and leaving it is one step to undo. */
let visit = {};

function stepped({ schema, value }: Field, event: KeyboardEvent): number | undefined {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!direction || typeof value !== 'number') return undefined;
  const { minimum = -Infinity, maximum = Infinity, type } = schema;
  const step = (type !== 'integer' && maximum <= 1 ? 0.05 : 1) * (event.shiftKey ? 10 : 1);
  return Math.min(maximum, Math.max(minimum, Number((value + direction * step).toFixed(6))));
}

/** An input whose every key stroke reaches the game, once it means something. Up and down step a number. */
export function lineInput(field: Field, { show, read }: Notation): TemplateResult {
  const { schema, value, label, isOptional, form } = field;
  // Other things name an id and follow it, which they must not do through each half-typed one.
  const isLive = schema['x-role']?.is !== 'id';
  const means = (text: string) => read(text, value) === undefined || isSame(read(text, value), value);
  const write = (event: Event) => {
    const meant = read(inputOf(event).value, value);
    return meant !== undefined && setField(field, meant, visit);
  };
  const leave = (event: Event) => {
    noteTyping(event);
    if (inputOf(event).value === '' && isOptional) setField(field, undefined, visit);
    else if (isLive || !write(event)) inputOf(event).value = show(value);
  };
  const step = (event: KeyboardEvent) => {
    const next = stepped(field, event);
    if (next === undefined) return;
    event.preventDefault();
    setField(field, next, visit);
  };
  const unit = schema['x-unit'];
  return html`<span class="input ${schema['x-role']?.is === 'formula' ? 'formula' : ''}">
    <input
      aria-label=${label}
      aria-invalid=${form.problems.has(field.path.join('/'))}
      inputmode=${isNumeric(schema) ? 'decimal' : nothing}
      placeholder=${isOptional ? 'Unset' : nothing}
      autocomplete="off"
      spellcheck="false"
      ${typed(show(value), means)}
      @focus=${() => (visit = {})}
      @input=${isLive ? write : noteTyping}
      @change=${leave}
      @keydown=${step}
    />${unit ? html`<small>${unit}</small>` : nothing}
  </span>`;
}
