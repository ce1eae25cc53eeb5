import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../library/report.ts';
import type { Words } from '../words.ts';
import { problemList } from './mod-card.ts';

/** After the first click of a double click, another button may lie under the pointer. */
export const once = (act: (() => unknown) | undefined) => (event: MouseEvent) => event.detail <= 1 && act?.();

/** What came of an action, with the way to take it back. */
export const reportLine = (
  words: Words,
  { name, values, failed, isTotal, errors, detail, undo }: Report,
): TemplateResult =>
  html`<div class="row">
      <p class="grow ${isTotal ? 'total' : failed ? 'danger' : 'gold'}">${words.say(name, values)}</p>
      ${undo ? html`<button @click=${once(undo)}>${words.say('undo')}</button>` : nothing}
    </div>
    ${errors ? problemList(errors) : nothing}
    ${
      detail
        ? html`<details class="muted">
            <summary>${words.say('details')}</summary>
            ${detail}
          </details>`
        : nothing
    }`;
