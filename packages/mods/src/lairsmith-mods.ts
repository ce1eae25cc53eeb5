import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ModsElement } from './mods-element.ts';

/** The mod manager alone, for a game with a menu of its own. It fires `contentchange` and `close`. */
@customElement('lairsmith-mods')
export class LairsmithMods extends ModsElement {
  static override styles: CSSResultGroup = [
    ModsElement.styles,
    css`
      :host {
        display: contents;
      }
      .boot {
        padding: 0;
      }
    `,
  ];

  /** @internal */
  protected override renderBoot(): unknown {
    return this.failure === undefined ? nothing : html`<div class="notice card">${super.renderBoot()}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lairsmith-mods': LairsmithMods;
  }
}
