import {
  asString,
  button,
  dragOnto,
  icon,
  pickReference,
  valueAt,
  type Definition,
  type Fields,
  type Session,
} from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { candidates } from '@lair/sim';
import type { JsonEdit } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { levelOf } from '../generators/levels-view.ts';
import { playtestOf } from '../playtest/playtest.ts';
import { moveRoom, poolOf, removeRoom, roomsOf, setPool, type Pool } from './room-edits.ts';

/** The campaign that is being arranged. */
export interface Arranging {
  session: Session;
  campaign: Definition;
  /** Makes one step to undo. Then the room at `focus`, if one is given, has the keyboard. */
  edit: (label: string, edits: JsonEdit[], focus?: number) => void;
}

/** What one of a pool is called. */
export const NOUNS = { layouts: 'layout', waves: 'wave set' } as const;
const MOST_PICTURES = 4;

/** What an id or a `#tag` is called. */
export const nameOf = ({ library }: Session, pool: Pool, reference: string): string =>
  library.get(pool, reference)?.name ?? reference;

/** The ids that some references may come to at a depth. */
const choicesOf = ({ loading }: Session, pool: Pool, references: readonly string[], depth: number) => [
  ...new Set(
    references.flatMap((reference) =>
      reference.startsWith('#')
        ? candidates(asLair(loading.good).content[pool], [reference], depth)
        : reference,
    ),
  ),
];

const thumbnail = (session: Session, value: unknown) =>
  html`<ls-thumbnail .session=${session} kind="layouts" .value=${value} .side=${132}></ls-thumbnail>`;

function pictures({ session, campaign }: Arranging, room: Fields, depth: number): unknown {
  const { good } = session.loading;
  if (room.generator)
    return guard([good, depth], () => {
      const level = levelOf(asLair(good), campaign.id, depth, 1);
      return level instanceof Error ? nothing : thumbnail(session, level);
    });
  return choicesOf(session, 'layouts', poolOf(room, 'layouts'), depth)
    .slice(0, MOST_PICTURES)
    .map((id) => thumbnail(session, session.library.get('layouts', id)?.value));
}

function slot(
  { session, campaign, edit }: Arranging,
  room: Fields,
  index: number,
  pool: Pool,
): TemplateResult {
  const [noun, depth] = [NOUNS[pool], index + 1];
  const generator = pool === 'layouts' ? asString(valueAt(room, ['generator', 'use'])) : undefined;
  const references = generator ? [] : poolOf(room, pool);
  const set = (next: string[]) =>
    edit(`Change the ${pool} of room ${depth}`, setPool(campaign.value, index, pool, next), index);
  const pickAt = async (at: number) => {
    const reference = (await pickReference(session, pool, { byTag: true }))?.value;
    if (reference) set(references.toSpliced(at, 1, reference));
  };
  const chip = (reference: string, at: number) => {
    const name = nameOf(session, pool, reference);
    const members = choicesOf(session, pool, [reference], depth).map((id) => nameOf(session, pool, id));
    const isTag = reference.startsWith('#');
    const isNeeded = pool === 'layouts' && references.length === 1;
    return html`<span class="chip">
      <button
        aria-label="Change the ${noun} ${name} of room ${depth}"
        title=${isTag ? `One of: ${members.join(', ') || 'none at this depth'}` : name}
        @click=${() => pickAt(at)}
      >
        <span>${name}</span>${isTag ? html`<small data-count=${members.length}></small>` : nothing}
      </button>
      ${isNeeded ? nothing : button('close', `Take ${name} out of room ${depth}`, () => set(references.toSpliced(at, 1)), { once: true })}
    </span>`;
  };
  return html`<div class="slot ${pool}">
    <span class="muted">${pool === 'layouts' ? 'Layout' : 'Waves'}</span>
    ${button('add', `Add a ${noun} to room ${depth}`, () => pickAt(references.length))}
    ${references.map(chip)}
    ${references.length === 0 ? html`<i class="muted" title=${generator ?? nothing}>${generator ? 'Generated' : 'None'}</i>` : nothing}
  </div>`;
}

/** The error that the loader has found in a room, if it has found one. */
function problemOf({ session, campaign }: Arranging, room: Fields, index: number): string | undefined {
  const { own, inherited } = campaign;
  const kept = roomsOf(campaign.value).filter(({ id }) => roomsOf(inherited).some((old) => old.id === id));
  const places = [[index], ['$edit', room.id], ['$append', index - kept.length]];
  return session.loading.latest.diagnostics.find(
    ({ pack, file, path = [] }) =>
      pack === own?.pack &&
      file === own.file.path &&
      places.some((place) => [own.key, 'rooms', ...place].every((key, at) => key === path[at])),
  )?.message;
}

/** One room of the strip: its picture, what it picks from, and the means to move, remove and play it. */
export function roomCard(arranging: Arranging, room: Fields, index: number): TemplateResult {
  const { session, campaign, edit } = arranging;
  const [depth, count] = [index + 1, roomsOf(campaign.value).length];
  const moveTo = (to: number) =>
    to !== index && to >= 0 && to < count && edit(`Move room ${depth}`, moveRoom(index, to), to);
  const remove = () =>
    count > 1 && edit(`Remove room ${depth}`, removeRoom(campaign.value, index), Math.min(index, count - 2));
  const carry = (press: PointerEvent) =>
    dragOnto(press, {
      label: `Room ${depth}`,
      targets: '[data-room]',
      drop: ({ dataset }) => moveTo(Math.min(count - 1, Number(dataset.room))),
    });
  const keys: Record<string, () => unknown> = {
    ArrowLeft: () => moveTo(index - 1),
    ArrowRight: () => moveTo(index + 1),
    Delete: remove,
  };
  const press = (event: KeyboardEvent) => {
    if (event.altKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  };
  const start = {
    campaign: campaign.id,
    depth,
    layout: undefined,
    waves: undefined,
    gold: undefined,
    wave: 0,
  };
  const problem = problemOf(arranging, room, index);
  return html`<li class="room" data-room=${index} aria-label="Room ${depth}">
    <header>
      <button
        class="grip"
        aria-label="Move room ${depth}"
        title="Drag it, or press Left or Right. Delete removes it."
        @pointerdown=${carry}
        @keydown=${press}
      >
        ${icon('grip')}${depth}
      </button>
      ${button('play', `Play from room ${depth}`, () => playtestOf(session).play(session, start))}
      ${button('delete', `Remove room ${depth}`, remove, { disabled: count === 1, once: true })}
    </header>
    <div class="pictures" @pointerdown=${carry}>${pictures(arranging, room, depth)}</div>
    ${slot(arranging, room, index, 'layouts')}${slot(arranging, room, index, 'waves')}
    ${problem ? html`<p class="problem error" title=${problem}>${problem}</p>` : nothing}
  </li>`;
}
