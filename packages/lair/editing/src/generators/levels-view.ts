import {
  asList,
  asString,
  button,
  describeFault,
  icon,
  inputOf,
  numberBox,
  Panel,
  valueAt,
  type Definition,
} from '@lairsmith/editor/toolkit';
import { asLair, type Game } from '@lair/host';
import { createWorld, type Layout } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import './levels.css';
import { playtestOf } from '../playtest/playtest.ts';

const PAGE = 12;
const LAST_SEED = 2 ** 32 - PAGE;

/** The depths at which a campaign generates its level, each with its generator's name. */
export const generatedRooms = (campaign: Definition | undefined): { depth: number; use: string }[] =>
  asList(campaign?.kind.name === 'campaigns' && campaign.value.rooms).flatMap((room, index) => {
    const use = asString(valueAt(room, ['generator', 'use']));
    return use === undefined ? [] : { depth: index + 1, use };
  });

/** The level of a run that starts at a depth, so that playing the same seed gives the same. Or why there is none. */
export function levelOf(game: Game, campaign: string, depth: number, seed: number): Layout | Error {
  try {
    return (
      createWorld(game.startRules(), { campaign, seed, start: { depth } }).room.generated ??
      new Error('Not loaded yet.')
    );
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/** The levels that a campaign's generator makes, by seed. */
@customElement('ls-levels')
export class LevelsView extends Panel {
  @property({ attribute: false }) definition!: Definition;
  @state() private depth = 1;
  @state() private first = 1;

  protected override render(): TemplateResult {
    const { session, definition, first } = this;
    const { good, latest } = session.loading;
    const rooms = generatedRooms(definition);
    const { depth = 1 } = rooms.find((room) => room.depth === this.depth) ?? rooms[0] ?? {};
    const go = (seed: number) => (this.first = Math.max(0, Math.min(LAST_SEED, seed)));
    const cards = () => Array.from({ length: PAGE }, (_, index) => this.#card(depth, first + index));
    return html`<div class="bar floating-problems">
        <select
          aria-label="Depth to preview"
          @change=${(event: Event) => (this.depth = Number(inputOf(event).value))}
        >
          ${rooms.map((room) => html`<option value=${room.depth} .selected=${live(room.depth === depth)}>Depth ${room.depth} · ${room.use}</option>`)}
        </select>
        <label
          >From
          seed${numberBox({ label: 'From seed', value: first, min: 0, max: LAST_SEED, isWhole: true, take: go })}</label
        >
        ${button('left', 'Earlier seeds', () => go(first - PAGE), { disabled: first <= 1 })}
        ${button('right', 'Later seeds', () => go(first + PAGE))}
        <span class=${good === latest ? 'muted' : 'warning'}
          >${good === latest ? 'Click a level to play it.' : 'From the last content without errors.'}</span
        >
      </div>
      <ul aria-label="Levels">
        ${guard([good, depth, first], cards)}
      </ul>`;
  }

  #card(depth: number, seed: number): TemplateResult {
    const { session } = this;
    const campaign = this.definition.id;
    const level = levelOf(asLair(session.loading.good), campaign, depth, seed);
    const rows = level instanceof Error ? undefined : level.rows;
    const play = () =>
      playtestOf(session).play(session, { campaign, depth, seed, layout: undefined, waves: undefined });
    return html`<li>
      ${
        rows
          ? html`<button aria-label="Play seed ${seed}" @click=${play}>
              <ls-thumbnail .session=${session} kind="layouts" .value=${level} .side=${420}></ls-thumbnail>
            </button>`
          : html`<p class="error">${icon('error')} ${describeFault(session, level)}</p>`
      }
      <b>Seed ${seed}</b>
      ${rows ? html`<span class="muted">${Array.from(rows[0] ?? '').length} × ${rows.length}</span>` : nothing}
    </li>`;
  }
}
