import type { Point } from '@lair/sim';
import type { Sheet } from './sheet.ts';
import type { Frame } from './tile-layer.ts';

const [LEAST_TILE, MOST_TILE, FITTED_TILE] = [1, 160, 64];
const MARGIN = 30;

/** Which part of a sheet is in view. Its measures are CSS pixels. It fits the sheet until the user moves it. */
export class Camera {
  #frame: Frame = { x: 0, y: 0, tile: 25 };
  #isFitted = true;

  /** The width of a tile on screen. */
  get tile(): number {
    return this.#frame.tile;
  }

  fit(): void {
    this.#isFitted = true;
  }

  /** Where a sheet lies on a canvas of a size, in device pixels. */
  frameFor(sheet: Sheet, width: number, height: number, density: number): Frame {
    if (this.#isFitted) {
      const room = Math.min(
        (width - 2 * MARGIN) / (sheet.width || 1),
        (height - 2 * MARGIN) / (sheet.height || 1),
      );
      const tile = Math.max(LEAST_TILE, Math.min(FITTED_TILE, room > 8 ? Math.floor(room) : room));
      this.#frame = { x: (width - sheet.width * tile) / 2, y: (height - sheet.height * tile) / 2, tile };
    }
    const { x, y, tile } = this.#frame;
    return { x: Math.round(x * density), y: Math.round(y * density), tile: tile * density };
  }

  pan(x: number, y: number): void {
    this.#isFitted = false;
    this.#frame = { ...this.#frame, x: this.#frame.x + x, y: this.#frame.y + y };
  }

  /** Zooms so that what is at a point of the canvas stays there. */
  zoom(factor: number, { x, y }: Point): void {
    const old = this.#frame;
    const tile = Math.max(LEAST_TILE, Math.min(MOST_TILE, old.tile * factor));
    this.#isFitted = false;
    this.#frame = { x: x - ((x - old.x) * tile) / old.tile, y: y - ((y - old.y) * tile) / old.tile, tile };
  }

  /** A point of the canvas in the layout's pixels. */
  toLayout({ tileSize }: Sheet, { x, y }: Point): Point {
    const frame = this.#frame;
    return { x: ((x - frame.x) / frame.tile) * tileSize, y: ((y - frame.y) / frame.tile) * tileSize };
  }
}
