import {
  choose,
  describeFault,
  icon,
  numberBox,
  picture,
  validateForm,
  type NumberLimits,
} from '@lairsmith/editor/toolkit';
import { percent, type RunPlan, type Tuning } from '@lair/lab';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LivePanel } from '../playtest/live-panel.ts';
import { dialsOf, valueOf, type Dial } from './dials.ts';
import { goalInWords, roomControls, roomInWords } from './room-controls.ts';
import type { Attempt, Search } from './tuner.ts';
import './lab.css';
import { labOf } from './lab.ts';

/** The kinds whose numbers decide a room, after the open definition and the room's own waves. */
const KINDS = ['heroes', 'monsters', 'traps', 'keepers', 'items', 'tiles', 'gold'];

const inWords = ({ written }: Dial, value: number) => `${typeof written === 'string' ? '× ' : ''}${value}`;

/** Finds the value of a number that makes the room as hard as wanted. */
@customElement('ls-tune')
export class TunePanel extends LivePanel {
  async #pick({ setup }: RunPlan): Promise<void> {
    const { session } = this;
    const { library } = session;
    const definitions = new Set([
      session.definition,
      library.get('waves', setup.start?.waves ?? ''),
      ...KINDS.flatMap((kind) => library.usable(kind)),
      library.get('campaigns', setup.campaign),
    ]);
    const options = [...definitions].flatMap((definition) =>
      (definition && definition.kind.name !== 'layouts' ? dialsOf(definition, library.plugins) : []).map(
        (dial) => ({
          value: dial,
          label: dial.label,
          detail: `${dial.written} · ${dial.id}`,
          picture: () => picture(session, definition),
        }),
      ),
    );
    const option = await choose('Search numbers', options);
    if (option) labOf(session).tuner.choose(option.value);
  }

  protected override render(): TemplateResult {
    const { plan, tuner } = labOf(this.session);
    if (tuner.search) return this.#search(tuner.search);
    return typeof plan === 'string' ? html`<p class="empty">${plan}</p>` : this.#question(plan);
  }

  #question(plan: RunPlan): TemplateResult {
    const { session } = this;
    const { tuner } = labOf(session);
    const { dial, range, fault } = tuner;
    const isFactor = typeof dial?.written === 'string';
    const limits = isFactor ? { min: 0 } : { min: dial?.schema.minimum, max: dial?.schema.maximum };
    const box = (label: string, value: number, within: NumberLimits, set: (value: number) => void) => {
      const take = (typed: number) => {
        set(typed);
        this.requestUpdate();
      };
      return html`<label>${label}${numberBox({ label, value, ...within, take })}</label>`;
    };
    const end = (label: string, key: 'min' | 'max') =>
      box(
        isFactor ? `${label} ×` : label,
        range[key],
        limits,
        (value) => (tuner.range = { ...tuner.range, [key]: value }),
      );
    const start = (event: Event) => {
      event.preventDefault();
      if (validateForm(this)) void tuner.start(plan);
    };
    return html`${roomControls(session, plan)}
      <form @submit=${start}>
        <button
          type="button"
          class="picker"
          aria-label="Number to tune: ${dial ? `${dial.label} · now ${dial.written}` : 'Choose a number'}"
          @click=${() => this.#pick(plan)}
        >
          <span
            >${dial ? html`${dial.label} <span class="muted">· now ${dial.written}</span>` : 'Choose a number'}</span
          >${icon('down')}
        </button>
        <div class="line" ?hidden=${!dial}>
          ${end('From', 'min')}${end('To', 'max')}
          ${box('Target %', Math.round(100 * tuner.target), { min: 0, max: 100, isWhole: true }, (value) => (tuner.target = value / 100))}
        </div>
        ${fault ? html`<p class="error" role="alert">${fault.value === undefined ? nothing : `At ${fault.value}: `}${describeFault(session, fault.error)}</p>` : nothing}
        <div class="line">
          <p class="muted">
            So that the ${plan.bot} bot ${goalInWords(session, plan)} ${percent(tuner.target)} of the time in
            ${roomInWords(session, plan)}.
          </p>
          <button class="primary" ?disabled=${!dial || tuner.isBusy}>Tune</button>
        </div>
      </form>`;
  }

  #search(search: Search): TemplateResult {
    const { session } = this;
    const { tuner } = labOf(session);
    const { dial, plan, target, attempts, result } = search;
    const latest = attempts.at(-1);
    const tried = ({ value, successes, played }: Attempt) =>
      html`<li>
        ${inWords(dial, value)} <span class="muted">${played > 0 ? percent(successes / played) : '…'}</span>
      </li>`;
    return html`<p>
        <b>${dial.label}</b>
        <span class="muted"
          >so that the ${plan.bot} bot ${goalInWords(session, plan)} ${percent(target)} of the time</span
        >
      </p>
      ${
        result
          ? this.#answer(search, result)
          : html`<div class="line">
              <span>${latest?.isCheck ? 'Checking on fresh seeds' : 'Searching'}</span>
              <progress
                aria-label="Runs of this value"
                max=${latest?.runs ?? 1}
                value=${latest?.played ?? 0}
              ></progress>
              <button @click=${() => tuner.clear()}>Stop</button>
            </div>`
      }
      <ol class="attempts" aria-label="Values tried">
        ${attempts
          .filter(({ isCheck }) => !isCheck)
          .toSorted((a, b) => a.value - b.value)
          .map(tried)}
      </ol>`;
  }

  #answer(
    { dial, min, max, target, attempts }: Search,
    { verdict, value, rate, low, high }: Tuning,
  ): TemplateResult {
    const { tuner } = labOf(this.session);
    const gives = `gives ${percent(rate)} (${Math.round(100 * low)}–${percent(high)}) on ${attempts.at(-1)?.runs} fresh seeds`;
    const isFound = verdict === 'found';
    return html`<p role="status" aria-label="Answer">
        ${
          isFound
            ? html`<b class="good">${inWords(dial, value)}</b> ${gives}. It is ${inWords(dial, valueOf(dial))}
                now.`
            : html`<b class="warning">${percent(target)} is out of reach</b> from ${inWords(dial, min)} to
                ${inWords(dial, max)}. The nearest, ${inWords(dial, value)}, ${gives}.`
        }
      </p>
      <div class="line">
        ${isFound ? html`<button class="primary" ?disabled=${!tuner.isCurrent} @click=${() => tuner.apply()}>Set it to ${inWords(dial, value)}</button>` : nothing}
        <button @click=${() => tuner.clear()}>Back</button>
        <p class="warning">${tuner.isCurrent ? nothing : 'Edited since. Tune again.'}</p>
      </div>`;
  }
}
