import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ref } from 'lit/directives/ref.js';

const SPARE_ROWS = 6;

/** Works out which rows of a long list of equal rows are in sight, so that only those are drawn. */
export class RowWindow implements ReactiveController {
  #scroller: Element | undefined;
  #resizes = new ResizeObserver(() => this.host.requestUpdate());
  #scrolled = () => this.host.requestUpdate();

  /** Goes on the element that scrolls. */
  readonly scroller = ref((element) => {
    this.#resizes.disconnect();
    this.#scroller = element;
    if (!element) return;
    this.#resizes.observe(element);
    element.addEventListener('scroll', this.#scrolled, { passive: true });
  });

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly rowHeight: number,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
  }

  /** The rows to draw, the index of the first, and the height of those left out above and below. */
  slice<Row>(rows: readonly Row[]): { shown: Row[]; first: number; above: number; below: number } {
    const { scrollTop = 0, clientHeight = 0 } = this.#scroller ?? {};
    const count = Math.ceil(clientHeight / this.rowHeight) + 2 * SPARE_ROWS;
    const first = Math.max(
      0,
      Math.min(Math.floor(scrollTop / this.rowHeight) - SPARE_ROWS, rows.length - count),
    );
    const shown = rows.slice(first, first + count);
    return {
      shown,
      first,
      above: first * this.rowHeight,
      below: (rows.length - first - shown.length) * this.rowHeight,
    };
  }

  /** Scrolls just far enough to show a row. `covered` is the height of a header that lies over the list. */
  reveal(index: number, covered = 0): void {
    const scroller = this.#scroller;
    if (!scroller || index < 0) return;
    const top = index * this.rowHeight;
    const least = top + this.rowHeight + covered - scroller.clientHeight;
    scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, least));
  }
}
