import type { Library } from '../definitions/library.ts';
import { asString } from '../definitions/plain.ts';
import { art, surface } from './art.ts';
import type { Sheet } from './sheet.ts';

/** Where the sheet lies on a canvas, in device pixels: its top left corner, and a tile's width. */
export interface Frame {
  x: number;
  y: number;
  tile: number;
}

/** Below this width a tile is one flat color, and a run of them one rectangle. */
const LEAST_DETAILED = 9;
const UNKNOWN = '#c0398f';
const NEIGHBORS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

interface Look {
  sprite: string | undefined;
  color: string;
}

function looksOf({ legend }: Sheet, library: Library): Map<string, Look> {
  const lookOf = (id: string): Look => {
    const tile = library.get('tiles', id)?.value;
    const plain = tile?.solid
      ? tile.low
        ? '#2f5f94'
        : tile.hp
          ? '#a1713a'
          : '#7a7191'
      : tile?.door
        ? '#8a6230'
        : '#2b2439';
    return { sprite: asString(tile?.sprite), color: tile ? plain : UNKNOWN };
  };
  return new Map(Object.entries(legend).map(([glyph, id]) => [glyph, lookOf(id)]));
}

/** Draws a sheet's tiles, and after that only the rows that change, for as long as the camera holds still. */
export class TileLayer {
  #context = surface(1, 1);
  #key = '';
  #rows: readonly string[] = [];

  /** The tiles on a canvas of a size. */
  draw(sheet: Sheet, library: Library, frame: Frame, width: number, height: number): HTMLCanvasElement {
    const looks = looksOf(sheet, library);
    const key = JSON.stringify([frame, width, height, art.edition, sheet.width, sheet.height, [...looks]]);
    const context = this.#context;
    if (key !== this.#key) {
      Object.assign(context.canvas, { width, height });
      this.#rows = [];
    }
    const inSight = (offset: number, room: number, count: number) =>
      [
        Math.max(0, Math.floor(-offset / frame.tile)),
        Math.min(count, Math.ceil((room - offset) / frame.tile)),
      ] as const;
    const [[left, right], [top, bottom]] = [
      inSight(frame.x, width, sheet.width),
      inSight(frame.y, height, sheet.height),
    ];
    const grids = new Map<number, string[]>();
    const glyphs = (y: number) => grids.get(y) ?? grids.set(y, Array.from(sheet.rows[y] ?? '')).get(y) ?? [];
    const hasChanged = (y: number) => sheet.rows[y] !== this.#rows[y];
    for (let y = top; y < bottom; y++) {
      if (!hasChanged(y - 1) && !hasChanged(y) && !hasChanged(y + 1)) continue;
      if (frame.tile < LEAST_DETAILED) this.#flatRow(glyphs(y), looks, frame, y, left, right);
      else
        for (let x = left; x < right; x++)
          this.#tile((column, row) => looks.get(glyphs(row)[column] ?? ''), frame, x, y);
    }
    [this.#key, this.#rows] = [key, sheet.rows];
    return context.canvas;
  }

  #fill(color: string, frame: Frame, x: number, y: number, count: number): void {
    const edge = (offset: number, index: number) => Math.round(offset + index * frame.tile);
    const [left, top] = [edge(frame.x, x), edge(frame.y, y)];
    this.#context.fillStyle = color;
    this.#context.fillRect(left, top, edge(frame.x, x + count) - left, edge(frame.y, y + 1) - top);
  }

  #flatRow(
    glyphs: string[],
    looks: Map<string, Look>,
    frame: Frame,
    y: number,
    left: number,
    right: number,
  ): void {
    for (let start = left, end = left; start < right; start = end) {
      while (end < right && glyphs[end] === glyphs[start]) end++;
      this.#fill(looks.get(glyphs[start] ?? '')?.color ?? UNKNOWN, frame, start, y, end - start);
    }
  }

  #tile(lookAt: (x: number, y: number) => Look | undefined, frame: Frame, x: number, y: number): void {
    const look = lookAt(x, y);
    const sprite = art.sprite(look?.sprite);
    const stamps = [sprite?.under, look?.sprite].flatMap((id) => {
      const { tiling, columns = 1, rows = 1 } = art.sprite(id) ?? {};
      const joins = NEIGHBORS.reduce(
        (sum, [dx, dy], bit) =>
          sum + (tiling === 'join' && lookAt(x + dx, y + dy)?.sprite === id ? 1 << bit : 0),
        0,
      );
      const scatter = (Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b)) >>> 16;
      return (
        art.stamp(id, tiling === 'vary' ? scatter % (columns * rows) : joins, Math.ceil(frame.tile)) ?? []
      );
    });
    this.#fill(stamps.length > 0 ? '#17121f' : (look?.color ?? UNKNOWN), frame, x, y, 1);
    for (const stamp of stamps) {
      this.#context.drawImage(
        stamp,
        Math.round(frame.x + x * frame.tile),
        Math.round(frame.y + y * frame.tile),
        stamp.width,
        stamp.width,
      );
    }
  }
}
