import { icon, inputOf, isSame, tell } from '@lairsmith/editor/toolkit';
import type { LairsmithGame } from '@lair/player';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { clock } from '../playtest/clock.ts';
import { LivePanel } from '../playtest/live-panel.ts';
import { History } from './history.ts';
import './lab.css';
import { playtestOf } from '../playtest/playtest.ts';

/** Time travel: a slider over the playtest's past. Moving it pauses; the game plays on from where it is left. */
@customElement('ls-rewind')
export class Rewind extends LivePanel {
  #history = new History();
  #followed: LairsmithGame | undefined;
  #setup: unknown;

  protected override willUpdate(): void {
    const { element } = playtestOf(this.session);
    if (element === this.#followed) return;
    this.#followed = element;
    element?.addEventListener('ticked', () => this.#follow(element));
  }

  protected override render(): TemplateResult {
    const { element, recording } = playtestOf(this.session);
    const { last, place, runStart } = this.#history;
    const time = clock(element?.tick ?? 0);
    const note =
      place < runStart ? 'run before' : recording && (element?.tick ?? 0) <= recording.end ? 'recorded' : '';
    return html`${icon('history')}
      <input
        type="range"
        aria-label="Time"
        aria-valuetext="${time} ${note}"
        title="Drag back, change any value, and resume to play on from there"
        max=${last}
        .value=${live(String(place))}
        @pointerdown=${() => this.#hold()}
        @input=${(event: Event) => this.#go(inputOf(event).valueAsNumber)}
      />
      <span class="clock"><small>${note}</small>${time}</span>`;
  }

  #follow({ setup, world, game }: LairsmithGame): void {
    if (!isSame(setup, this.#setup)) this.#history = new History();
    this.#setup = setup;
    if (world && game) this.#history.follow(world, game);
  }

  /** The slider must not grow under the pointer. */
  #hold(): void {
    const { element } = playtestOf(this.session);
    if (!element?.world || !element.game) return;
    this.#history.keep(element.world, element.game);
    if (element.paused) return;
    element.paused = true;
    this.session.changed.send();
  }

  #go(index: number): void {
    this.#hold();
    const playtest = playtestOf(this.session);
    const { element } = playtest;
    this.requestUpdate();
    try {
      const world = element?.game && this.#history.visit(index, element.game);
      if (!world) return;
      // A key that was held then is not held now, and a bot must forget what has not happened yet.
      if (!playtest.recording) world.room.heading = { x: 0, y: 0 };
      element.pilot = playtest.pilot();
      element.restore(world);
      playtest.triggers.clear();
    } catch (error) {
      tell(
        `That moment cannot be played with the packs as they are. ${error instanceof Error ? error.message : ''}`,
      );
    }
  }
}
