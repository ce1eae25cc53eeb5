import { asList, icon, inputOf, numberBox, Panel, pickReference, wordsOf } from '@lairsmith/editor/toolkit';
import { bots, type BotName } from '@lair/lab';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Choices } from './choices.ts';
import { playtestOf } from './playtest.ts';
import { runOptions } from './run-options.ts';

/** What the playtest plays. Any change but that of the player starts it afresh. */
@customElement('ls-playtest-setup')
export class SetupPanel extends Panel {
  #play(choices: Partial<Choices>): void {
    void playtestOf(this.session).play(this.session, choices);
  }

  #picker(
    label: string,
    kind: string,
    id: string | undefined,
    chosen: (id: string) => Partial<Choices>,
  ): TemplateResult {
    const pick = async () => {
      const value = (await pickReference(this.session, kind))?.value;
      if (value) this.#play(chosen(value));
    };
    const name = this.session.library.get(kind, id ?? '')?.name ?? 'None';
    return html`<div>
      <span>${label}</span
      ><button class="picker" aria-label="${label} to play: ${name}" @click=${pick}>
        <span>${name}</span>${icon('down')}
      </button>
    </div>`;
  }

  #number(
    label: string,
    key: 'depth' | 'gold' | 'seed',
    value: number,
    min: number,
    max: number,
  ): TemplateResult {
    const take = (typed?: number) => this.#play({ [key]: typed });
    const clear = key === 'gold' ? take : undefined;
    return html`<label
      ><span>${label}</span>${numberBox({ label, value, min, max, isWhole: true, take, clear })}</label
    >`;
  }

  protected override render(): TemplateResult {
    const { library } = this.session;
    const playtest = playtestOf(this.session);
    const { layout, waves, wave, depth, seed, bot } = playtest.choices;
    const campaign = playtest.campaign(library);
    const count = Math.max(1, asList(library.get('waves', waves ?? '')?.value.waves).length);
    const starts = ['Day', ...Array.from({ length: count }, (_, index) => `Wave ${index + 1}`)];
    return html`${this.#picker('Layout', 'layouts', layout, (id) => ({ layout: id }))}
      ${this.#picker('Waves', 'waves', waves, (id) => ({ waves: id, wave: Math.min(0, wave) }))}
      ${this.#picker('Campaign', 'campaigns', campaign?.id, (id) => ({ campaign: id, layout: undefined, waves: undefined }))}
      <div>
        <span>From</span>
        <select
          aria-label="Play from"
          @change=${(event: Event) => this.#play({ wave: Number(inputOf(event).value) })}
        >
          ${starts.map((label, index) => html`<option value=${index - 1} .selected=${live(index - 1 === wave)}>${label}</option>`)}
        </select>
      </div>
      <div>
        <span>Played by</span>
        <select
          aria-label="Played by"
          @change=${(event: Event) => playtest.choose({ bot: (inputOf(event).value || undefined) as BotName | undefined })}
        >
          ${[{ name: '', description: 'Click the game, and use its keys.' }, ...Object.values(bots)].map(
            ({ name, description }) =>
              html`<option value=${name} title=${description} .selected=${live(name === (bot ?? ''))}>
                ${name ? `${wordsOf(name)} bot` : 'Me'}
              </option>`,
          )}
        </select>
      </div>
      ${this.#number('Depth', 'depth', depth, 1, playtest.deepest(library))}
      ${this.#number('Gold', 'gold', playtest.gold(library), 0, 1e9)}
      ${this.#number('Seed', 'seed', seed, 0, 2 ** 32 - 1)}${runOptions(this.session)}`;
  }
}
