import { choose, dragOnto, tagOptions } from '@lairsmith/editor/toolkit';
import { html, nothing, type TemplateResult } from 'lit';
import { nameOf, NOUNS, type Arranging } from './room-card.ts';
import { fillRoom, poolOf, roomsOf, type Pool } from './room-edits.ts';

/** More are found with the filter. */
const MOST_SHOWN = 60;

function item({ session, campaign, edit }: Arranging, pool: Pool, reference: string): TemplateResult {
  const name = nameOf(session, pool, reference);
  const layout = pool === 'layouts' ? session.library.get(pool, reference) : undefined;
  const rooms = roomsOf(campaign.value);
  const fill = (index: number, isAdded = false) =>
    edit(`Put ${name} in room ${index + 1}`, fillRoom(campaign.value, index, { pool, reference }, isAdded));
  const carry = (press: PointerEvent) =>
    dragOnto(press, {
      label: name,
      targets: '[data-room]',
      drop: ({ dataset }, { shiftKey }) => fill(Number(dataset.room), shiftKey),
    });
  const ask = async () => {
    const options = rooms.map((room, index) => ({
      value: index,
      label: `Room ${index + 1}`,
      detail: poolOf(room, pool)
        .map((one) => nameOf(session, pool, one))
        .join(', '),
    }));
    const option = await choose(`Put ${name} in`, [...options, { value: rooms.length, label: 'A new room' }]);
    if (option) fill(option.value);
  };
  return html`<li>
    <button
      aria-label="Put the ${NOUNS[pool]} ${name} in a room"
      title=${name}
      @pointerdown=${carry}
      @click=${ask}
    >
      ${layout ? html`<ls-thumbnail .session=${session} kind=${pool} .value=${layout.value} .side=${40}></ls-thumbnail>` : nothing}
      <span>${name}</span>
    </button>
  </li>`;
}

/** The layouts or the wave sets that match some words, and their tags, to be dragged onto rooms. */
export function shelf(arranging: Arranging, pool: Pool, words: string): TemplateResult {
  const { session } = arranging;
  const references = [
    ...session.library.usable(pool).map(({ id }) => id),
    ...tagOptions(session, pool).map(({ value }) => value),
  ].filter((one) => `${one} ${nameOf(session, pool, one)}`.toLowerCase().includes(words.toLowerCase()));
  const hidden = references.length - MOST_SHOWN;
  const label = pool === 'layouts' ? 'Layouts' : 'Waves';
  return html`<h3>${label}</h3>
    <ul class=${pool} aria-label="${label} to put in rooms">
      ${references.slice(0, MOST_SHOWN).map((reference) => item(arranging, pool, reference))}
      ${hidden > 0 ? html`<li class="muted">${hidden} more. Filter to find them.</li>` : nothing}
    </ul>`;
}
