import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Session } from '../session/session.ts';

/** An element in the light DOM, which Monaco needs and which lets one style sheet serve all. */
export class PlainElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A part of the editor that is drawn again whenever the session changes. */
export class Panel extends PlainElement {
  @property({ attribute: false }) session!: Session;
  #stop: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stop = this.session.changed.listen(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }
}

/** The control that an event came from. */
export const inputOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;
