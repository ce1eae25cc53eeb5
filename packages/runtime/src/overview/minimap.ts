import type { Bounds, Point } from './edge-pointers.ts';

/** A level, as a minimap shows it. */
export interface MinimapScene {
  /** The tiles that it shows, each end exclusive. */
  tiles: Bounds;
  /** In the level's pixels, as are `view` and the dots. */
  tileSize: number;
  /** The ground is painted again only when one of these is another. */
  groundFrom: readonly unknown[];
  /** A tile without a color is left dark. */
  colorAt(column: number, row: number): string | undefined;
  /** The lowest first. */
  dots: readonly (Point & { color: string; isLarge?: boolean })[];
  view: Bounds;
}

/** A whole level on a small canvas, with a frame round what is on screen. */
export class Minimap {
  readonly canvas = document.createElement('canvas');
  /** One pixel to a tile. */
  #ground = document.createElement('canvas');
  #scene: MinimapScene | undefined;

  /** The point of the level under a pointer, or the nearest. */
  pointAt({ clientX, clientY }: MouseEvent): Point | undefined {
    if (!this.#scene) return undefined;
    const { tiles, tileSize } = this.#scene;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const along = (share: number, from: number, to: number) =>
      (from + Math.max(0, Math.min(1, share)) * (to - from)) * tileSize;
    return {
      x: along((clientX - left) / width, tiles.left, tiles.right),
      y: along((clientY - top) / height, tiles.top, tiles.bottom),
    };
  }

  /** Draws a level at a size in CSS pixels. */
  draw(scene: MinimapScene, size: Point): void {
    const { canvas } = this;
    const { tiles, tileSize, view, groundFrom } = scene;
    if (!this.#scene || groundFrom.some((source, at) => source !== this.#scene?.groundFrom[at]))
      this.#paint(scene);
    this.#scene = scene;
    const [width, height] = [Math.round(size.x * devicePixelRatio), Math.round(size.y * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${size.x}px`, height: `${size.y}px` });
    const context = canvas.getContext('2d');
    if (!context) return;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, size.x, size.y);
    context.imageSmoothingEnabled = width < this.#ground.width;
    context.drawImage(this.#ground, 0, 0, size.x, size.y);
    const across = (x: number) => ((x / tileSize - tiles.left) / this.#ground.width) * size.x;
    const down = (y: number) => ((y / tileSize - tiles.top) / this.#ground.height) * size.y;
    for (const { x, y, color, isLarge } of scene.dots) {
      const side = isLarge ? 6 : 3;
      context.fillStyle = color;
      context.fillRect(across(x) - side / 2, down(y) - side / 2, side, side);
    }
    const [left, top] = [across(view.left), down(view.top)];
    // Light on dark, so that it shows on any ground.
    for (const [strokeStyle, lineWidth] of [
      ['#0f0c16', 3],
      ['#ffffff', 1],
    ] as const)
      Object.assign(context, { strokeStyle, lineWidth }).strokeRect(
        left,
        top,
        across(view.right) - left,
        down(view.bottom) - top,
      );
  }

  #paint(scene: MinimapScene): void {
    const { left, top, right, bottom } = scene.tiles;
    const context = Object.assign(this.#ground, { width: right - left, height: bottom - top }).getContext(
      '2d',
    );
    for (let row = top; row < bottom && context; row++)
      for (let start = left, end = left; start < right; start = end) {
        const color = scene.colorAt(start, row);
        while (end < right && scene.colorAt(end, row) === color) end++;
        if (color === undefined) continue;
        context.fillStyle = color;
        context.fillRect(start - left, row - top, end - start, 1);
      }
  }
}
