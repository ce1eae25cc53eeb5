import type { Point } from '@lairsmith/packs';
import type { Layout } from './layout.ts';

/** Where the layout lies on a canvas, in device pixels: its top left corner, and a tile's width. */
export interface Viewport {
  x: number;
  y: number;
  tile: number;
}

const [LEAST_TILE, MOST_TILE, FITTED_TILE] = [1, 160, 64];
const MARGIN = 30;

/** Which part of a layout is in view. Its measures are CSS pixels. It fits the layout until the user moves it. */
export class Camera {
  #viewport: Viewport = { x: 0, y: 0, tile: 25 };
  #isFitted = true;
  #isCovered: boolean | undefined;
  /** While a panel covers part of the canvas: the tile's width before that, and the row to keep in view. */
  #held: { tile: number; row: number } | undefined;

  /** The width of a tile on screen. */
  get tile(): number {
    return this.#viewport.tile;
  }

  fit(): void {
    this.#isFitted = true;
    this.#held = undefined;
  }

  /** Says whether a panel has taken some of the canvas. When one opens, the zoom stays and `focus` is kept in view. */
  cover(isCovered: boolean, { tileSize, height }: Layout, focus?: Point): void {
    if (!isCovered) this.#held = undefined;
    else if (this.#isCovered === false)
      this.#held = { tile: this.tile, row: focus ? focus.y / tileSize : height / 2 };
    this.#isCovered = isCovered;
  }

  /** Where a layout lies on a canvas of a size, in device pixels. */
  viewportFor(layout: Layout, width: number, height: number, density: number): Viewport {
    if (this.#isFitted) {
      const room = Math.min(
        (width - 2 * MARGIN) / (layout.width || 1),
        (height - 2 * MARGIN) / (layout.height || 1),
      );
      const tile = Math.max(
        this.#held?.tile ?? LEAST_TILE,
        Math.min(FITTED_TILE, room > 8 ? Math.floor(room) : room),
      );
      const spare = height - layout.height * tile;
      const y =
        this.#held && spare < 0
          ? Math.max(spare - MARGIN, Math.min(MARGIN, height / 2 - this.#held.row * tile))
          : spare / 2;
      this.#viewport = { x: (width - layout.width * tile) / 2, y, tile };
    }
    const { x, y, tile } = this.#viewport;
    return { x: Math.round(x * density), y: Math.round(y * density), tile: tile * density };
  }

  pan(x: number, y: number): void {
    this.#isFitted = false;
    this.#viewport = { ...this.#viewport, x: this.#viewport.x + x, y: this.#viewport.y + y };
  }

  /** Puts a point of the layout in the middle of a canvas of a size. */
  lookAt({ tileSize }: Layout, { x, y }: Point, width: number, height: number): void {
    const scale = this.tile / tileSize;
    this.#isFitted = false;
    this.#viewport = { x: width / 2 - x * scale, y: height / 2 - y * scale, tile: this.tile };
  }

  /** Zooms so that what is at a point of the canvas stays there. */
  zoom(factor: number, { x, y }: Point): void {
    const old = this.#viewport;
    const tile = Math.max(LEAST_TILE, Math.min(MOST_TILE, old.tile * factor));
    this.#isFitted = false;
    this.#viewport = { x: x - ((x - old.x) * tile) / old.tile, y: y - ((y - old.y) * tile) / old.tile, tile };
  }

  /** A point of the canvas in the layout's pixels. */
  toLayout({ tileSize }: Layout, { x, y }: Point): Point {
    const viewport = this.#viewport;
    return {
      x: ((x - viewport.x) / viewport.tile) * tileSize,
      y: ((y - viewport.y) / viewport.tile) * tileSize,
    };
  }
}
