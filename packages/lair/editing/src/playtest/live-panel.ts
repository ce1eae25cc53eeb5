import { Panel } from '@lairsmith/editor/toolkit';

const REFRESH_MS = 200;

/** A panel that shows the running game's numbers, and so is also drawn again as time passes. */
export class LivePanel extends Panel {
  #timer: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => this.requestUpdate(), REFRESH_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }
}
