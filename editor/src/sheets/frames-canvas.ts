import { frameSizeOf } from '@lairsmith/core';
import { paintFrame, sizeOfImage } from '@lairsmith/runtime';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { PlainElement } from '../ui/element.ts';
import type { OpenSheet } from './mode.ts';

/** Some frames of a sheet, laid out in rows. */
export interface Scene {
  /** What it shows, for a screen reader. With none, it only decorates its button. */
  label?: string;
  /** The longer side of one frame, in CSS pixels. */
  side: number;
  columns?: number;
  /** For each cell, the frames on it, lowest first. */
  cells(seconds: number): readonly (readonly number[])[];
  isPlaying?: boolean;
}

/** Draws frames of the open sheet. */
@customElement('ls-frames')
export class FramesCanvas extends PlainElement {
  @property({ attribute: false }) sheet!: OpenSheet;
  @property({ attribute: false }) scene!: Scene;
  @query('canvas') private canvas!: HTMLCanvasElement;
  #request = 0;
  #drawn = '';

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.#request);
  }

  protected override render(): TemplateResult {
    const { label } = this.scene;
    return label
      ? html`<canvas role="img" aria-label=${label}></canvas>`
      : html`<canvas aria-hidden="true"></canvas>`;
  }

  protected override updated(): void {
    cancelAnimationFrame(this.#request);
    this.#drawn = '';
    const step = (now: number) => {
      this.#draw(now / 1000);
      if (this.scene.isPlaying && this.isConnected) this.#request = requestAnimationFrame(step);
    };
    step(performance.now());
  }

  #draw(seconds: number): void {
    const { canvas, scene, sheet } = this;
    const { side, columns = 1 } = scene;
    const cells = scene.cells(seconds);
    if (cells.join(';') === this.#drawn) return;
    this.#drawn = cells.join(';');
    const picture = sizeOfImage(sheet.image);
    const frame = frameSizeOf(sheet.sprite, picture);
    const fit = (side * devicePixelRatio) / Math.max(frame.width, frame.height);
    const [width, height] = [
      Math.max(1, Math.round(frame.width * fit)),
      Math.max(1, Math.round(frame.height * fit)),
    ];
    Object.assign(canvas, { width: columns * width, height: Math.ceil(cells.length / columns) * height });
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    const context = canvas.getContext('2d')!;
    const drawn = {
      id: sheet.definition.id,
      sprite: sheet.sprite,
      image: sheet.image,
      aspect: height / width,
    };
    for (const [index, frames] of cells.entries()) {
      context.setTransform(1, 0, 0, 1, (index % columns) * width, Math.floor(index / columns) * height);
      for (const one of frames) paintFrame(context, drawn, one, width, height);
    }
  }
}

/** A picture of some frames. */
export const framesPicture = (sheet: OpenSheet, scene: Scene): TemplateResult =>
  html`<ls-frames .sheet=${sheet} .scene=${scene}></ls-frames>`;

/** A small picture of one frame. */
export const frameThumbnail = (sheet: OpenSheet, frame: number, side = 32): TemplateResult =>
  framesPicture(sheet, { side, cells: () => [[frame]] });
