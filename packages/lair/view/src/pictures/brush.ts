import type { Cell } from './atlas.ts';
import { INK, type Shape, type Stamps } from './stamps.ts';
import type { Surface } from './surface.ts';

interface Point {
  x: number;
  y: number;
}

/** Draws cells in the layout's pixels. With WebGL everything is a cell, so that a frame is one batch. */
export class Brush {
  constructor(
    private readonly surface: Surface,
    readonly stamps: Stamps,
  ) {}

  /** Draws a cell centered on a point. */
  cell(cell: Cell, x: number, y: number, width: number, height = width, opacity = 1, angle = 0): void {
    this.surface.draw(cell, x, y, width, height, opacity, angle);
  }

  /** Draws a cell turned. */
  turned(cell: Cell, { x, y }: Point, width: number, height: number, angle: number, opacity = 1): void {
    this.cell(cell, x, y, width, height, opacity, angle);
  }

  /** Draws a shape centered on a point. */
  shape(shape: Shape, color: string, { x, y }: Point, width: number, opacity = 1, height = width): void {
    this.cell(this.stamps.shape(shape, color), x, y, width, height, opacity);
  }

  /** Fills a rectangle. In a batch it is the middle of a solid cell, so that its edges stay hard. */
  rectangle(color: string, left: number, top: number, width: number, height: number, opacity = 1): void {
    if (width <= 0) return;
    if (this.surface.fill) return this.surface.fill(color, left, top, width, height, opacity);
    const { page, x, y } = this.stamps.shape('solid', color);
    const middle = { page, x: x + 8, y: y + 8, width: 8, height: 8 };
    this.surface.draw(middle, left + width / 2, top + height / 2, width, height, opacity, 0);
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
