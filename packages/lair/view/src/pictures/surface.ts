import { ExcaliburGraphicsContextWebGL, type ExcaliburGraphicsContext } from 'excalibur';
import type { Cell } from './atlas.ts';
import { Batch } from './batch.ts';

/** What a brush draws on. */
export interface Surface {
  /** Draws a cell, centered on a point and turned about it. */
  draw(cell: Cell, x: number, y: number, width: number, height: number, opacity: number, angle: number): void;
  /** Fills a rectangle, if that takes no cell. */
  fill?(color: string, left: number, top: number, width: number, height: number, opacity: number): void;
}

/** A 2D canvas itself. Excalibur makes three arrays for each image that it passes on. */
class FlatSurface implements Surface {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw(
    cell: Cell,
    x: number,
    y: number,
    width: number,
    height: number,
    opacity: number,
    angle: number,
  ): void {
    const { context } = this;
    const { page, width: w, height: h } = cell;
    if (angle === 0) {
      context.globalAlpha = opacity;
      return context.drawImage(page, cell.x, cell.y, w, h, x - width / 2, y - height / 2, width, height);
    }
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    this.draw(cell, 0, 0, width, height, opacity, 0);
    context.restore();
  }

  fill(color: string, left: number, top: number, width: number, height: number, opacity: number): void {
    this.context.globalAlpha = opacity;
    this.context.fillStyle = color;
    this.context.fillRect(left, top, width, height);
  }
}

/** The surface of one frame, under the transform that Excalibur has set for it. */
export const surfaceOf = (context: ExcaliburGraphicsContext, canvas: HTMLCanvasElement): Surface =>
  context instanceof ExcaliburGraphicsContextWebGL
    ? Batch.of(context)
    : new FlatSurface(canvas.getContext('2d')!);
