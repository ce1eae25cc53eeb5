import {
  asNumber,
  button,
  describeFault,
  icon,
  inputOf,
  Panel,
  perSession,
  views,
  type Definition,
  type Session,
} from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { percent } from '@lair/lab';
import { plannedDepth } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { labOf } from '../lab/lab.ts';
import { botSelect } from '../lab/room-controls.ts';
import { offeredChoices } from '../playtest/choices.ts';
import { playtestOf } from '../playtest/playtest.ts';
import { CampaignRuns } from './campaign-runs.ts';
import { curveChart } from './curve-chart.ts';
import { curveOf, pointsInPlace } from './curve.ts';
import { roomCard, type Arranging } from './room-card.ts';
import { addRoom, roomsOf, setRepeat } from './room-edits.ts';
import { shelf } from './shelf.ts';
import './campaigns.css';

/** How many rooms of an endless campaign's second round are played and shown. */
const REPEATS_SHOWN = 3;

/** They outlast the view, so that a look at the form costs no runs. */
const runsOf = perSession<Session, CampaignRuns>(
  () => new CampaignRuns(() => document.querySelector<CampaignView>('ls-campaign')?.requestUpdate()),
);

/** A campaign's rooms as a strip, over the curve of the bots' runs. Those are played only while it is on the page. */
@customElement('ls-campaign')
export class CampaignView extends Panel {
  @property({ attribute: false }) definition!: Definition;
  @state() private filter = '';
  #roomToFocus: number | undefined;

  get #arranging(): Arranging {
    const { session, definition: campaign } = this;
    return {
      session,
      campaign,
      edit: (label, edits, focus) => {
        this.#roomToFocus = focus;
        session.edit(`${label} of ${campaign.name}`, campaign, edits);
      },
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    runsOf(this.session).stop();
  }

  protected override willUpdate(): void {
    const { session, definition } = this;
    const game = asLair(session.loading.good);
    const rooms = game.content.campaigns[definition.id]?.rooms;
    if (!rooms || !this.isConnected) return runsOf(session).stop();
    const choices = offeredChoices(playtestOf(session).choices, game.content, definition.id);
    runsOf(session).follow(game, {
      setup: { campaign: definition.id, ...choices },
      bot: labOf(session).bot,
      mostRooms: rooms.length + REPEATS_SHOWN,
    });
  }

  protected override updated(): void {
    if (this.#roomToFocus === undefined) return;
    this.querySelector<HTMLElement>(`[data-room="${this.#roomToFocus}"] .grip`)?.focus();
    this.#roomToFocus = undefined;
  }

  protected override render(): TemplateResult {
    const { session, definition } = this;
    const arranging = this.#arranging;
    const rooms = roomsOf(definition.value);
    const repeatFrom = asNumber(definition.value.repeatFrom);
    const repeats = Array.from({ length: repeatFrom ? REPEATS_SHOWN : 0 }, (_, at) => rooms.length + at + 1);
    const columns = rooms.length + repeats.length;
    const runs = runsOf(session);
    const played = asLair(session.loading.good).content.campaigns[definition.id];
    const isStale = runs.isStale || session.loading.good !== session.loading.latest;
    const playedRooms = runs.shownGame?.content.campaigns[definition.id]?.rooms ?? [];
    const points = pointsInPlace(curveOf(runs.shown), playedRooms, rooms);
    const again = (depth: number) =>
      html`<li class="again muted">
        ${icon('loop')}<b>${depth}</b>Room ${plannedDepth({ rooms, repeatFrom }, depth)} again
      </li>`;
    const add = () => arranging.edit('Add a room to the end', addRoom(definition.value), rooms.length);
    return html`<div class="bar" role="toolbar" aria-label="Campaign">
        ${this.#ending(rooms.length, repeatFrom)}
        ${button('more', 'Shop, rewards and rules', () => session.open({ ...session.target, view: 'Form' }), { labeled: true })}
      </div>
      <div class="board" style="--rooms: ${columns}">
        <ol aria-label="Rooms">
          ${rooms.map((room, index) => roomCard(arranging, room, index))}${repeats.map(again)}
          <li class="new" data-room=${rooms.length}>${button('add', 'Add a room', add)}</li>
        </ol>
        <div class="curve ${isStale ? 'stale' : ''}">
          ${curveChart(played ? points : [], columns, played?.crystal !== undefined)}
        </div>
      </div>
      <div class="bar runs">${botSelect(session)}${played ? this.#status() : this.#unplayed()}</div>
      <div class="shelf">
        <p class="muted">
          Drag onto a room, or onto + for a new one. With Shift, it joins what the room picks from.
        </p>
        <input
          type="search"
          aria-label="Filter the shelf"
          placeholder="Filter"
          @input=${(event: Event) => (this.filter = inputOf(event).value)}
        />
        ${shelf(arranging, 'layouts', this.filter)}${shelf(arranging, 'waves', this.filter)}
      </div>`;
  }

  #ending(count: number, repeatFrom: number): TemplateResult {
    const change = (event: Event) =>
      this.#arranging.edit('Change the ending', setRepeat(Number(inputOf(event).value)));
    const option = (depth: number) =>
      html`<option value=${depth} .selected=${live(depth === repeatFrom)}>
        ${depth === 0 ? 'the run is won' : `repeat from room ${depth}`}
      </option>`;
    return html`<label
      >After the last room<select @change=${change}>
        ${Array.from({ length: count + 1 }, (_, depth) => option(depth))}
      </select></label
    >`;
  }

  #unplayed(): TemplateResult {
    return html`<span class="muted"
      >${this.definition.isTemplate ? 'A template cannot be played.' : 'Bots play it once its pack has loaded.'}</span
    >`;
  }

  #status(): TemplateResult {
    const { session } = this;
    const runs = runsOf(session);
    const { played, wanted, shown, fault } = runs;
    if (fault !== undefined)
      return html`<span class="error" role="alert">The runs stopped. ${describeFault(session, fault)}</span>`;
    const wins = shown.filter(({ won }) => won).length;
    const staleness =
      session.loading.good === session.loading.latest
        ? runs.isStale && 'The curve is from before the last change.'
        : 'The curve is of the last content without errors.';
    return html`<span role="group" aria-label="Runs" aria-busy=${played < wanted}>
      ${
        staleness
          ? html`<span class="warning">${staleness}</span>`
          : shown.length > 0
            ? html`<b>${percent(wins / shown.length)}</b> get through.`
            : nothing
      }
      <span class="muted"
        >${played < wanted ? `Playing: ${played} of ${wanted} whole runs…` : `From ${played} whole runs.`}</span
      >
      ${played < wanted ? nothing : html`<button class="link" @click=${() => runs.playMore()}>Play more</button>`}
    </span>`;
  }
}

/** The view that a campaign opens in. */
export const campaignView = views.of({
  label: 'Rooms',
  isFirst: true,
  render: (session) =>
    session.definition?.kind.name === 'campaigns' &&
    html`<ls-campaign .session=${session} .definition=${session.definition}></ls-campaign>`,
});
