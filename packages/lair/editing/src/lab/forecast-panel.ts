import { describeFault, icon, inputOf, Panel } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { changeInWords, meanOf, percent, type RunOutcome } from '@lair/lab';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Batch } from './batch.ts';
import { goalInWords, roomControls, roomInWords } from './room-controls.ts';
import { watchRun } from './watching.ts';
import './lab.css';
import { labOf } from './lab.ts';

const MOST_LOST_SHOWN = 12;

/** How hard the open room is. The workers run only for as long as this is on the page. */
@customElement('ls-forecast')
export class ForecastPanel extends Panel {
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    labOf(this.session).forecast.stop();
  }

  protected override willUpdate(): void {
    const { plan, forecast } = labOf(this.session);
    if (typeof plan === 'string' || !this.isConnected) forecast.stop();
    else forecast.follow(asLair(this.session.loading.good), plan);
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { plan, forecast } = labOf(session);
    const { batch, fault } = forecast;
    if (typeof plan === 'string') return html`<p class="empty">${plan}</p>`;
    return html`${roomControls(session, plan)}
    ${fault === undefined ? nothing : html`<p class="error" role="alert">The runs stopped. ${describeFault(session, fault)}</p>`}
    ${batch && fault === undefined ? html`${this.#figures(batch)}${this.#lost(batch)}` : nothing}`;
  }

  #figures(batch: Batch): TemplateResult {
    const { session } = this;
    const { forecast } = labOf(session);
    const { before, wanted } = forecast;
    const { rate, low, high } = batch.rate;
    const runs = batch.outcomes.size;
    const change = before && batch.changeFrom(before);
    const room = roomInWords(session, batch.plan);
    const rooms = [...batch.outcomes.values()].flatMap((run) => run.rooms);
    const means = `On average ${Math.round(meanOf(rooms.map(({ crystalHp }) => crystalHp)))} crystal HP is left, and ${Math.round(meanOf(rooms.map(({ gold }) => gold)))} gold collected.`;
    const isBehind = session.loading.good !== session.loading.latest;
    return html`<div
        class="verdict"
        role="group"
        aria-label="Forecast"
        aria-busy=${Math.min(runs, before?.outcomes.size ?? runs) < wanted}
      >
        <b title=${batch.hasCrystal ? means : nothing}>${runs > 0 ? percent(rate) : '…'}</b>
        <span title=${room}>${goalInWords(session, batch.plan)} in ${room}</span>
        <span class="muted">
          ${runs > 0 ? `${Math.round(100 * low)}–${percent(high)}, from ` : nothing}${runs < wanted ? `${runs} of ${wanted}` : runs}
          runs
          ${runs < wanted ? nothing : html`· <button class="link" @click=${() => forecast.sharpen()}>Play more</button>`}
        </span>
      </div>
      <div class="interval" title="The 95% interval. The hollow mark is the share before the last edit.">
        <span style="left: ${100 * low}%; width: ${100 * (high - low)}%"></span>
        ${before?.outcomes.size ? html`<i class="before" style="left: ${100 * before.rate.rate}%"></i>` : nothing}
        ${runs > 0 ? html`<i style="left: ${100 * rate}%"></i>` : nothing}
      </div>
      <p class="change ${isBehind ? 'warning' : change ? '' : 'muted'}">
        ${
          isBehind
            ? 'This is the last content without errors.'
            : change
              ? html`<span class="muted">Last edit:</span> ${changeInWords(change)}`
              : before
                ? 'Last edit: …'
                : 'Edit anything to see what it changes.'
        }
      </p>
      <div class="line heat" role="group" aria-label="Heat maps" ?hidden=${!batch.plan.setup.start?.layout}>
        ${this.#heatSwitch('paths', 'Heroes’ paths')}${this.#heatSwitch('deaths', 'Deaths')}
        ${this.#layoutLink(batch)}
      </div>`;
  }

  #heatSwitch(layer: 'paths' | 'deaths', label: string): TemplateResult {
    const { shows } = labOf(this.session).forecast;
    const flip = (event: Event) => {
      shows[layer] = inputOf(event).checked;
      this.session.changed.send();
    };
    return html`<label
      ><input type="checkbox" .checked=${shows[layer]} @change=${flip} />${label}<i class=${layer}></i
    ></label>`;
  }

  #layoutLink({ plan }: Batch): unknown {
    const { session } = this;
    const id = plan.setup.start?.layout;
    if (id === undefined || (session.definition?.kind.name === 'layouts' && session.definition.id === id))
      return nothing;
    return html`<button class="link" @click=${() => session.open({ at: 'definition', kind: 'layouts', id })}>
      Show the layout
    </button>`;
  }

  #lost(batch: Batch): unknown {
    const { lost } = batch;
    if (lost.length === 0) return nothing;
    const watch = (run: RunOutcome) =>
      html`<button
        aria-label="Watch: ${this.#ending(run)} #${run.seed}"
        title="Watch seed ${run.seed}"
        @click=${() => watchRun(this.session, batch, run.seed)}
      >
        ${icon('play')}${this.#ending(run)} <span class="muted">#${run.seed}</span>
      </button>`;
    return html`<div class="lost" role="group" aria-label="Lost runs">
      <span class="muted">${lost.length} lost</span>${lost.slice(0, MOST_LOST_SHOWN).map(watch)}
    </div>`;
  }

  #ending({ won, rooms }: RunOutcome): string {
    if (won) return 'Crystal broken';
    const fatal = Object.keys(rooms[0]?.kills ?? {}).find((key) => key.includes(' keepers/'));
    const [kind = '', id] = fatal?.split(' ')[0]?.split('/') ?? [];
    if (id !== undefined) return `Slain by ${this.session.library.nameOf(kind, id)}`;
    return fatal ? 'Slain' : rooms[0]?.crystalHp === 0 ? 'Lost' : 'Never ends';
  }
}
