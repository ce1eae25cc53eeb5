import { brief } from '@lairsmith/core';
import { picture, type Session } from '@lairsmith/editor/toolkit';
import { html, nothing } from 'lit';

/** A definition, and what it stands at in the running game. */
export interface LiveValue {
  kind: string;
  id: string;
  value: string | number;
}

/** A row of live values, each a link to its definition. */
export function liveValues(session: Session, label: string, values: readonly LiveValue[]): unknown {
  const chip = ({ kind, id, value }: LiveValue) => {
    const definition = session.library.get(kind, id);
    return html`<li>
      ${definition?.inGame.sprite ? picture(session, definition) : nothing}
      <button class="link" title=${id} @click=${() => session.open({ at: 'definition', kind, id })}>
        ${definition?.name ?? id}
      </button>
      <b>${typeof value === 'number' ? brief(value) : value}</b>
    </li>`;
  };
  return values.length > 0
    ? html`<ul class="live-values" aria-label=${label}>
        ${values.map(chip)}
      </ul>`
    : nothing;
}
