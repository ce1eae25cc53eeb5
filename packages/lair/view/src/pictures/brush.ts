import type { ExcaliburGraphicsContext } from 'excalibur';
import type { Cell } from './atlas.ts';
import { INK, type Shape, type Stamps } from './stamps.ts';

interface Point {
  x: number;
  y: number;
}

/** Draws cells in the layout's pixels. Everything is an image, so Excalibur keeps it in one batch. */
export class Brush {
  /** The 2D canvas, if that is what lies beneath. Excalibur makes three arrays for each image that it passes on. */
  readonly #canvas: CanvasRenderingContext2D | null;

  constructor(
    readonly context: ExcaliburGraphicsContext,
    readonly stamps: Stamps,
    canvas: CanvasRenderingContext2D | null = null,
  ) {
    this.#canvas = canvas;
  }

  /** Draws a cell centered on a point. */
  cell(cell: Cell, x: number, y: number, width: number, height = width, opacity = 1): void {
    const { page, width: w, height: h } = cell;
    if (this.#canvas) this.#canvas.globalAlpha = opacity;
    else this.context.opacity = opacity;
    (this.#canvas ?? this.context).drawImage(
      page,
      cell.x,
      cell.y,
      w,
      h,
      x - width / 2,
      y - height / 2,
      width,
      height,
    );
  }

  /** Draws a cell turned. */
  turned(cell: Cell, { x, y }: Point, width: number, height: number, angle: number, opacity = 1): void {
    if (angle === 0) return this.cell(cell, x, y, width, height, opacity);
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.cell(cell, 0, 0, width, height, opacity);
    this.context.restore();
  }

  /** Draws a shape centered on a point. */
  shape(shape: Shape, color: string, { x, y }: Point, width: number, opacity = 1, height = width): void {
    this.cell(this.stamps.shape(shape, color), x, y, width, height, opacity);
  }

  /** Fills a rectangle. In a batch it is the middle of a solid cell, so that its edges stay hard. */
  rectangle(color: string, left: number, top: number, width: number, height: number, opacity = 1): void {
    if (width <= 0) return;
    if (this.#canvas) {
      this.#canvas.globalAlpha = opacity;
      this.#canvas.fillStyle = color;
      return this.#canvas.fillRect(left, top, width, height);
    }
    const { page, x, y } = this.stamps.shape('solid', color);
    this.context.opacity = opacity;
    this.context.drawImage(page, x + 8, y + 8, 8, 8, left, top, width, height);
  }

  /** Draws a bar, filled to a share from 0 to 1. */
  bar(color: string, x: number, top: number, width: number, height: number, share: number): void {
    const edge = 0.7;
    this.rectangle(INK, x - width / 2 - edge, top - edge, width + 2 * edge, height + 2 * edge);
    this.rectangle(color, x - width / 2, top, width * Math.min(1, share), height);
  }

  /** Writes a word of any language, centered on a point. */
  word(text: string, color: string, { x, y }: Point, size: number, opacity = 1): void {
    // No character is wider than it is high.
    const width = size * (text.length + 1);
    this.cell(this.stamps.text(text, color, width, size), x, y, width, size, opacity);
  }

  /** Writes a short run of digits and signs, centered on a point. */
  digits(text: string, color: string, { x, y }: Point, size: number, opacity = 1): void {
    const advance = size * 0.52;
    for (let at = 0; at < text.length; at++) {
      const letter = this.stamps.letter(text.charAt(at), color, size);
      this.cell(letter, x + (at - (text.length - 1) / 2) * advance, y, size, size, opacity);
    }
  }
}
