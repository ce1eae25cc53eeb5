import { frameCountOf, framePlaceOf, frameSizeOf } from '@lairsmith/core';
import type { Point } from '@lairsmith/packs';
import { sizeOfImage, type Sheet } from '@lairsmith/runtime';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Panel } from '../../session/panel.ts';
import { drag } from '../../ui/drag.ts';
import { art } from '../art.ts';
import { regionBetween, type Cell } from '../layout.ts';
import type { Brush } from './brush.ts';

/** A frame's width on screen before any zoom, in CSS pixels. Between the two, the sheet fills the panel. */
const [LEAST_FRAME, MOST_FRAME] = [8, 64];
const MOST_BLOCK = 64;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Frames across. Packed frames count as one long row. */
const strideOf = ({ sprite }: Sheet) => sprite.frames?.length ?? sprite.columns;

const cellOf = (sheet: Sheet, frame: number): Cell => ({
  x: frame % strideOf(sheet),
  y: Math.floor(frame / strideOf(sheet)),
});

/** The frame nearest to a point of the picture. */
function frameAt({ sprite, image }: Sheet, point: Point): number {
  const picture = sizeOfImage(image);
  const distances = Array.from({ length: frameCountOf(sprite) }, (_, frame) => {
    const { x, y, width, height } = framePlaceOf(sprite, picture, frame);
    return Math.max(0, x - point.x, point.x - x - width) + Math.max(0, y - point.y, point.y - y - height);
  });
  return distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance)));
}

/** A sprite's picture, on which a click chooses a frame and a drag a block of them. */
@customElement('ls-sheet-picker')
export class SheetPicker extends Panel {
  @property({ attribute: false }) brush!: Brush;
  @property({ attribute: false }) take!: (brush: Brush) => void;
  @property({ attribute: false }) zoom = 1;
  @query('img') private image!: HTMLImageElement;

  protected override render(): TemplateResult | typeof nothing {
    art.refresh(this.session.loading.good);
    const sheet = art.sheet(this.brush.sprite);
    if (art.isWaiting) requestAnimationFrame(() => this.requestUpdate());
    if (!sheet) return art.isWaiting ? nothing : html`<p class="muted">Its picture cannot be shown.</p>`;
    const { sprite, image } = sheet;
    const picture = sizeOfImage(image);
    const across = picture.width / frameSizeOf(sprite, picture).width;
    const width = `calc(${this.zoom} * clamp(${across * LEAST_FRAME}px, 100%, ${across * MOST_FRAME}px))`;
    const { frame, columns = 1, rows = 1 } = this.brush;
    const chosen =
      frame === undefined ? '' : `Frame ${frame}${columns * rows > 1 ? `, ${columns} × ${rows}` : ''}`;
    return html`<div
      class="whole-picture"
      tabindex="0"
      role="application"
      aria-label="${chosen || 'Frames'}. Arrow keys choose one, and with Shift a block."
      style=${styleMap({ width, imageRendering: sprite.pixelated ? 'pixelated' : undefined })}
      @pointerdown=${(event: PointerEvent) => this.#press(event, sheet)}
      @keydown=${(event: KeyboardEvent) => this.#key(event, sheet)}
    >
      <img alt="" draggable="false" src=${image.src} />${this.#outline(sheet)}
    </div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    const before = changes.get('brush');
    if (
      changes.has('zoom') ||
      (before && before.frame !== this.brush.frame && !document.body.matches('.dragging'))
    )
      this.querySelector('.chosen')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #outline(sheet: Sheet): TemplateResult | typeof nothing {
    const { frame, columns = 1, rows = 1 } = this.brush;
    if (frame === undefined) return nothing;
    const picture = sizeOfImage(sheet.image);
    const first = framePlaceOf(sheet.sprite, picture, frame);
    const last = framePlaceOf(sheet.sprite, picture, frame + (rows - 1) * strideOf(sheet) + columns - 1);
    const share = (pixels: number, of: 'width' | 'height') => `${(100 * pixels) / picture[of]}%`;
    const style = {
      left: share(first.x, 'width'),
      top: share(first.y, 'height'),
      width: share(last.x + last.width - first.x, 'width'),
      height: share(last.y + last.height - first.y, 'height'),
    };
    return html`<div class="chosen" style=${styleMap(style)}></div>`;
  }

  #choose(sheet: Sheet, from: Cell, to: Cell): void {
    // Packed frames lie in no grid, so there is no block of them.
    const { left, top, right, bottom } = regionBetween(sheet.sprite.frames ? to : from, to);
    const [columns, rows] = [Math.min(MOST_BLOCK, right - left + 1), Math.min(MOST_BLOCK, bottom - top + 1)];
    this.take({ sprite: sheet.id, frame: top * strideOf(sheet) + left, columns, rows });
  }

  #press(press: PointerEvent, sheet: Sheet): void {
    if (press.button !== 0) return;
    const cellAt = ({ clientX, clientY }: PointerEvent) => {
      const { left, top, width } = this.image.getBoundingClientRect();
      const scale = sheet.image.naturalWidth / width;
      return cellOf(sheet, frameAt(sheet, { x: (clientX - left) * scale, y: (clientY - top) * scale }));
    };
    const [from, before] = [cellAt(press), this.brush];
    this.#choose(sheet, from, from);
    drag(press, {
      move: (event) => this.#choose(sheet, from, cellAt(event)),
      end: (isFinished) => isFinished || this.take(before),
    });
  }

  #key(event: KeyboardEvent, sheet: Sheet): void {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    const { frame = 0, columns = 1, rows = 1 } = this.brush;
    const [first, last] = [cellOf(sheet, frame), cellOf(sheet, frameCountOf(sheet.sprite) - 1)];
    const from = event.shiftKey ? { x: first.x + columns - 1, y: first.y + rows - 1 } : first;
    const along = (axis: 'x' | 'y') => Math.max(0, Math.min(last[axis], from[axis] + by[axis]));
    const to = { x: along('x'), y: along('y') };
    this.#choose(sheet, event.shiftKey ? first : to, to);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ls-sheet-picker': SheetPicker;
  }
}
