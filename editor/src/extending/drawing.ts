import type { LoadedGame } from '@lairsmith/core';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { describeFault } from '../problems/place.ts';
import { Panel } from '../session/panel.ts';
import './drawing.css';

/** An element that a game's extension fills. An error in its code is shown in its place, and stops nothing else. */
@customElement('ls-drawing')
export class Drawing extends Panel {
  @property({ attribute: false }) draw!: (element: HTMLElement, loaded: LoadedGame) => void;
  @state() private fault: unknown;
  @query('div') private surface!: HTMLElement;
  #drawn: unknown[] = [];

  protected override render(): TemplateResult {
    return html`${this.fault ? html`<p class="error" role="alert">This could not be drawn. ${describeFault(this.session, this.fault)}</p>` : nothing}
      <div></div>`;
  }

  protected override updated(): void {
    const { preview, target } = this.session;
    const sources = [preview.game, target];
    if (sources.every((source, at) => source === this.#drawn[at])) return;
    this.#drawn = sources;
    try {
      this.draw(this.surface, preview.game);
      this.fault = undefined;
    } catch (error) {
      this.fault = error;
    }
  }
}
