import { property } from 'lit/decorators.js';
import { PlainElement } from '../ui/element.ts';
import type { Session } from './session.ts';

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
