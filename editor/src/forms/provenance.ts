import { isFields, type HistoryStep } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { asList, isSame, valueAt } from '../definitions/plain.ts';
import { button } from '../ui/buttons.ts';
import { ownPath, type Field } from './field.ts';

/** What the open pack wrote for a field itself. Inside a list that operators change, that cannot be told. */
function writtenAt(field: Field): { written: unknown; isKnown: boolean } {
  let written = field.form.definition.own?.written;
  for (const key of ownPath(field)) {
    const isOtherShape = typeof key === 'number' ? !Array.isArray(written) : !isFields(written);
    if (written !== undefined && isOtherShape) return { written: undefined, isKnown: false };
    written = valueAt(written, [key]);
  }
  return { written, isKnown: true };
}

/** Whether a field's value comes from a parent, another pack or its default. */
export function isInherited(field: Field): boolean {
  const { written, isKnown } = writtenAt(field);
  const { inherited } = field.form.definition;
  return isKnown ? written === undefined : isSame(valueAt(inherited, field.path), field.value);
}

function resetButton(field: Field): unknown {
  const { form, path, label, schema, isOptional } = field;
  const { session, definition } = form;
  const isInList = path.some((key) => typeof key === 'number');
  const fallback = isInList ? schema.default : valueAt(definition.inherited, path);
  if (writtenAt(field).written === undefined || (fallback === undefined && !isOptional)) return nothing;
  const reset = () =>
    session.act(`Reset ${label.toLowerCase()} of ${definition.name}`, (transaction) =>
      form.reset(transaction, ownPath(field)),
    );
  const isBrief = typeof fallback === 'number' || typeof fallback === 'boolean';
  return button('reset', `Reset ${label.toLowerCase()}${isBrief ? ` to ${fallback}` : ''}`, reset);
}

/** The buttons beside a field: back to the inherited value, and where the value came from. */
export function fieldTools(field: Field): TemplateResult {
  const { form, path, label } = field;
  const pressed = form.showsHistory(path);
  return html`<span class="field-tools">
    ${button('history', `History of ${label.toLowerCase()}`, () => form.toggleHistory(path), { pressed })}
    ${resetButton(field)}
  </span>`;
}

const brief = (value: unknown) => {
  const text =
    Array.isArray(value) && value.length > 8 ? `${asList(value).length} items` : JSON.stringify(value);
  return text === undefined ? 'nothing' : text.length > 80 ? `${text.slice(0, 79)}…` : text;
};

/** Says what the game gets, where a patch that comes after the open pack's entry changes a field. */
export function laterValue({ form, path, value }: Field): unknown {
  const inGame = valueAt(form.definition.inGame, path);
  if (isSame(inGame, value) || form.problems.has(path.join('/'))) return nothing;
  return html`<p class="later">
    In the game: <code>${brief(inGame)}</code>, after
    <button class="link" @click=${() => form.toggleHistory(path)}>other patches</button>
  </p>`;
}

/** Every pack, file and line that shaped a field, oldest first, once the user has asked for it. */
export function history({ form, path, schema }: Field): unknown {
  if (!form.showsHistory(path)) return nothing;
  const { session, definition } = form;
  const { good, latest } = session.loading;
  const steps = good.historyOf(definition.kind.name, definition.id, path);
  const row = (step: HistoryStep) =>
    html`<li>
      <button class="link" @click=${() => session.openPlace(step)}>
        ${step.pack}/${step.file}:${step.line}
      </button>
      ${step.via === definition.id ? nothing : html`<span class="muted">through ${step.via}</span>`}
      <code>${step.operation === 'set' ? '' : `${brief(step.value)} → `}${brief(step.result)}</code>
    </li>`;
  return html`<ol class="history">
    ${schema.default === undefined ? nothing : html`<li>Default <code>${brief(schema.default)}</code></li>`}
    ${steps.map(row)} ${steps.length === 0 ? html`<li class="muted">No pack sets it.</li>` : nothing}
    ${good === latest ? nothing : html`<li class="muted">This is as of the last load without errors.</li>`}
  </ol>`;
}
