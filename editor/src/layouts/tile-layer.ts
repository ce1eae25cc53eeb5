import { tileFrameOf } from '@lairsmith/core';
import { asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';
import { art, surface } from './art.ts';
import type { Viewport } from './camera.ts';
import { extensionFor } from './extension.ts';
import type { Layout } from './layout.ts';

/** Below this width a tile is one flat color, and a run of them one rectangle. */
const LEAST_DETAILED = 9;
const UNKNOWN = '#c0398f';

interface Look {
  sprite: string | undefined;
  color: string;
}

/** With no picture, each tile has a hue of its own, and walls are lighter than floors. */
function flatColor(id: string, isSolid: boolean): string {
  const hue = Array.from(id).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return `hsl(${hue} 20% ${isSolid ? 50 : 20}%)`;
}

/** How each character of a layout's legend is drawn. */
export function looksOf({ roles, legend }: Layout, session: Session): Map<string, Look> {
  const extension = extensionFor(session, roles.kind);
  const lookOf = (id: string): Look => {
    const tile = session.library.get(roles.tiles, id)?.inGame;
    const sprite = asString(tile?.sprite);
    if (!tile) return { sprite, color: UNKNOWN };
    return {
      sprite,
      color: extension.colorOf?.(tile) ?? art.meanColor(sprite) ?? flatColor(id, tile.solid === true),
    };
  };
  return new Map(Object.entries(legend).map(([glyph, id]) => [glyph, lookOf(id)]));
}

/** Draws a layout's tiles, and after that only the rows that change, for as long as the camera holds still. */
export class TileLayer {
  #context = surface(1, 1);
  #key = '';
  #rows: readonly string[] = [];

  /** The tiles on a canvas of a size. */
  draw(
    layout: Layout,
    session: Session,
    viewport: Viewport,
    width: number,
    height: number,
  ): HTMLCanvasElement {
    const looks = looksOf(layout, session);
    const key = JSON.stringify([
      viewport,
      width,
      height,
      art.edition,
      layout.width,
      layout.height,
      [...looks],
    ]);
    const context = this.#context;
    if (key !== this.#key) {
      Object.assign(context.canvas, { width, height });
      this.#rows = [];
    }
    const inSight = (offset: number, room: number, count: number) =>
      [
        Math.max(0, Math.floor(-offset / viewport.tile)),
        Math.min(count, Math.ceil((room - offset) / viewport.tile)),
      ] as const;
    const [[left, right], [top, bottom]] = [
      inSight(viewport.x, width, layout.width),
      inSight(viewport.y, height, layout.height),
    ];
    const grids = new Map<number, string[]>();
    const glyphs = (y: number) => grids.get(y) ?? grids.set(y, Array.from(layout.rows[y] ?? '')).get(y) ?? [];
    const lookAt = (index: number) =>
      looks.get(glyphs(Math.floor(index / layout.width))[index % layout.width] ?? '');
    const hasChanged = (y: number) => layout.rows[y] !== this.#rows[y];
    for (let y = top; y < bottom; y++) {
      if (!hasChanged(y - 1) && !hasChanged(y) && !hasChanged(y + 1)) continue;
      if (viewport.tile < LEAST_DETAILED) this.#flatRow(glyphs(y), looks, viewport, y, left, right);
      else for (let x = left; x < right; x++) this.#tile(layout, lookAt, viewport, x, y);
    }
    [this.#key, this.#rows] = [key, layout.rows];
    return context.canvas;
  }

  #fill(color: string, viewport: Viewport, x: number, y: number, count: number): void {
    const edge = (offset: number, index: number) => Math.round(offset + index * viewport.tile);
    const [left, top] = [edge(viewport.x, x), edge(viewport.y, y)];
    this.#context.fillStyle = color;
    this.#context.fillRect(left, top, edge(viewport.x, x + count) - left, edge(viewport.y, y + 1) - top);
  }

  #flatRow(
    glyphs: string[],
    looks: Map<string, Look>,
    viewport: Viewport,
    y: number,
    left: number,
    right: number,
  ): void {
    for (let start = left, end = left; start < right; start = end) {
      while (end < right && glyphs[end] === glyphs[start]) end++;
      this.#fill(looks.get(glyphs[start] ?? '')?.color ?? UNKNOWN, viewport, start, y, end - start);
    }
  }

  #tile(
    layout: Layout,
    lookAt: (index: number) => Look | undefined,
    viewport: Viewport,
    x: number,
    y: number,
  ): void {
    const index = y * layout.width + x;
    const look = lookAt(index);
    const stamps = [art.sprite(look?.sprite)?.under, look?.sprite].flatMap((id) => {
      const sprite = art.sprite(id);
      if (!sprite) return [];
      const frame = tileFrameOf(sprite, layout, index, (other) => lookAt(other)?.sprite === id);
      return art.stamp(id, frame, Math.ceil(viewport.tile)) ?? [];
    });
    this.#fill(stamps.length > 0 ? '#17121f' : (look?.color ?? UNKNOWN), viewport, x, y, 1);
    for (const stamp of stamps) {
      this.#context.drawImage(
        stamp,
        Math.round(viewport.x + x * viewport.tile),
        Math.round(viewport.y + y * viewport.tile),
        stamp.width,
        stamp.width,
      );
    }
  }
}
