import { frameCountOf, framePlaceOf, type FramePlace, type Slicing } from '@lairsmith/core';
import { sizeOfImage } from '@lairsmith/runtime';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { PlainElement } from '../ui/element.ts';
import type { ModeView, OpenSheet } from './mode.ts';

const ZOOMS = [1 / 16, 1 / 8, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1, 1.5, 2, 3, 4, 6, 8, 12, 16];
/** In CSS pixels, round the picture. */
const PADDING = 12;

const outline = ({ x, y, width, height }: FramePlace) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** A sheet's picture with its frames outlined. They are picked by the pointer, or by the arrow keys and Enter. */
@customElement('ls-sheet-picture')
export class SheetPicture extends PlainElement {
  @property({ attribute: false }) sheet!: OpenSheet;
  @property({ attribute: false }) view!: ModeView;
  @state() private cursor: number | undefined;
  /** Unset, the picture fits. */
  @state() private chosenZoom: number | undefined;
  @state() private room = { width: 0, height: 0 };
  #sizes = new ResizeObserver(() => (this.room = { width: this.offsetWidth, height: this.offsetHeight }));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
    this.addEventListener('wheel', this.#wheel, { passive: false });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  /** Zooms in or out by some steps, or with none fits the picture. */
  zoomBy(steps?: number): void {
    this.chosenZoom =
      steps === undefined ? undefined : (ZOOMS[ZOOMS.indexOf(this.#zoom) + steps] ?? this.#zoom);
  }

  get #slicing(): Slicing {
    return this.view.slicing ?? this.sheet.sprite;
  }

  /** A tall tileset is fitted by its width, since its frames would be too small to pick. */
  get #zoom(): number {
    const { width, height } = sizeOfImage(this.sheet.image);
    const [across, down] = [
      (this.room.width - 2 * PADDING) / width,
      (this.room.height - 2 * PADDING) / height,
    ];
    const pickable = 16 / Math.max(1, this.#placeOf(0).width);
    return (
      this.chosenZoom ??
      ZOOMS.findLast((zoom) => zoom <= Math.min(8, across, Math.max(down, pickable))) ??
      ZOOMS[0]!
    );
  }

  #placeOf(frame: number): FramePlace {
    return framePlaceOf(this.#slicing, sizeOfImage(this.sheet.image), frame);
  }

  #places(): FramePlace[] {
    return Array.from({ length: frameCountOf(this.#slicing) }, (_, frame) => this.#placeOf(frame));
  }

  #frameAt({ currentTarget, clientX, clientY }: MouseEvent): number | undefined {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [(clientX - left) / this.#zoom, (clientY - top) / this.#zoom];
    const frame = this.#places().findIndex(
      (place) => x >= place.x && x < place.x + place.width && y >= place.y && y < place.y + place.height,
    );
    return frame < 0 ? undefined : frame;
  }

  #wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomBy(-Math.sign(event.deltaY));
  };

  #click(event: MouseEvent): void {
    this.cursor = this.#frameAt(event);
    if (this.cursor !== undefined) this.view.pick?.(this.cursor);
  }

  async #key(event: KeyboardEvent): Promise<void> {
    const { columns, frames } = this.#slicing;
    const [count, row, from] = [frameCountOf(this.#slicing), frames ? 1 : columns, this.cursor ?? 0];
    const next = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - row,
      ArrowDown: from + row,
      Home: 0,
      End: count - 1,
    }[event.key];
    if (next === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (next === undefined) this.view.pick?.(Math.min(from, count - 1));
    else if (next >= 0 && next < count) this.cursor = next;
    await this.updateComplete;
    this.querySelector('.cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** The frames that a pick at the cursor takes. */
  #cursorOutline(cursor: number): string {
    const { columns, rows } = this.view.span ?? { columns: 1, rows: 1 };
    const place = this.#placeOf(cursor);
    const along = (side: number, count: number) => count * side + (count - 1) * (this.#slicing.spacing ?? 0);
    return outline({ ...place, width: along(place.width, columns), height: along(place.height, rows) });
  }

  protected override render(): TemplateResult {
    const { sheet, view } = this;
    const [{ width, height }, zoom, count] = [
      sizeOfImage(sheet.image),
      this.#zoom,
      frameCountOf(this.#slicing),
    ];
    const cursor = this.cursor !== undefined && this.cursor < count ? this.cursor : undefined;
    const mark = ([frame, label]: [number, string]) => {
      const place = this.#placeOf(frame);
      return svg`<path class="halo" d=${outline(place)} /><path class="marked" d=${outline(place)} />
        <text x=${place.x + 3 / zoom} y=${place.y + 12 / zoom} font-size=${11 / zoom} stroke-width=${3 / zoom}>${label}</text>`;
    };
    return html`<div
        class="framed"
        style="width: ${width * zoom}px; height: ${height * zoom}px; margin: ${PADDING}px"
        tabindex="0"
        role="application"
        aria-label="Frames"
        aria-description="The arrow keys move from frame to frame, and Enter picks one."
        @pointermove=${(event: PointerEvent) => (this.cursor = this.#frameAt(event))}
        @pointerleave=${() => this.matches(':focus-within') || (this.cursor = undefined)}
        @focus=${() => (this.cursor ??= 0)}
        @click=${(event: MouseEvent) => this.#click(event)}
        @keydown=${(event: KeyboardEvent) => this.#key(event)}
      >
        <img alt="" draggable="false" class=${zoom > 1 ? 'enlarged' : ''} src=${sheet.image.src} />
        <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
          ${guard([view, zoom], () => svg`<path class="grid" d=${this.#places().map(outline).join('')} />${[...(view.marks ?? [])].map(mark)}`)}
          ${cursor === undefined ? nothing : svg`<path class="cursor" d=${this.#cursorOutline(cursor)} />`}
        </svg>
      </div>
      <output aria-label="Frame"
        >${cursor === undefined ? '' : `Frame ${cursor} · `}${Math.round(100 * zoom)}%</output
      >`;
  }
}
