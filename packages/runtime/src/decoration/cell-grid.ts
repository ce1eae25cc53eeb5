import { animationOf, frameCountOf, frameOf, tileFrameOf, type GridSize } from '@lairsmith/core';
import { DECORATION_LIMITS, parseCell, splitRow, type DecorationLayer } from '@lairsmith/packs';
import { FLIPS, type Block } from '../frame-pictures.ts';
import type { Sheet } from '../sprite-book.ts';
import { differingSpan, type Box } from './boxes.ts';

/** A sprite's sheet, if it is there to be drawn. */
export type SheetOf = (id: string | undefined) => Sheet | undefined;

/** What one word of a layer shows. All cells with that word share it, so `frame` is set as each is visited. */
interface Look extends Block {
  /** What picks the frame, unless the word does. */
  animation: string | undefined;
  isTiled: boolean;
  /** In cells, from the bottom left corner of its own. */
  across: number;
  up: number;
}

/** The cells of one layer: what to draw where. Its boxes are in the layout's pixels. */
export class CellGrid {
  readonly size: GridSize;
  readonly cellSize: number;
  readonly #looks = new Map<string, Look | undefined>();
  readonly #rows: (readonly (Look | undefined)[] | undefined)[] = [];
  readonly #letters = new Set<string>();
  readonly #animated: Look[] = [];
  #layer: DecorationLayer;

  constructor(
    layer: DecorationLayer,
    { right, bottom }: Box,
    tileSize: number,
    private readonly sheetOf: SheetOf,
  ) {
    this.#layer = layer;
    this.cellSize = layer.cellSize ?? tileSize;
    const count = (room: number) =>
      Math.max(1, Math.min(DECORATION_LIMITS.side, Math.ceil(room / this.cellSize)));
    this.size = { width: count(right - layer.offset.x), height: count(bottom - layer.offset.y) };
  }

  /** Whether each letter read so far means the same in another layer. */
  suits({ sprites }: DecorationLayer): boolean {
    return [...this.#letters].every((letter) => sprites[letter] === this.#layer.sprites[letter]);
  }

  /** Goes on with other rows, and gives the boxes in which that shows. */
  use(layer: DecorationLayer): Box[] {
    const old = this.#layer.rows;
    const changed: [y: number, before: readonly (Look | undefined)[]][] = [];
    for (let y = 0; old !== layer.rows && y < Math.max(old.length, layer.rows.length); y++)
      if (old[y] !== layer.rows[y]) changed.push([y, this.#rows[y] ?? []]);
    const reach = this.#reach();
    this.#layer = layer;
    const margin = Math.max(reach, this.#reach());
    return changed.flatMap(([y, before]) => {
      this.#rows[y] = undefined;
      const { first, last } = differingSpan(before, this.#row(y));
      // A cell's neighbors may join up with it.
      return first < 0 ? [] : this.#boxOf(first - 1, y - 1, last + 1, y + 1, margin);
    });
  }

  /** The first and last columns and rows that may show in a box. */
  rangeIn({ left, top, right, bottom }: Box): Box {
    const { offset, rows } = this.#layer;
    const [size, reach] = [this.cellSize, this.#reach()];
    return {
      left: Math.max(0, Math.floor((left - offset.x) / size) - reach),
      top: Math.max(0, Math.floor((top - offset.y) / size)),
      right: Math.floor((right - offset.x) / size),
      bottom: Math.min(rows.length - 1, Math.floor((bottom - offset.y) / size) + reach),
    };
  }

  /** The box that is covered by the cells in another. */
  around(box: Box): Box {
    const { left, top, right, bottom } = this.rangeIn(box);
    return this.#boxOf(left, top, right, bottom, this.#reach());
  }

  /** Visits the cells of a range that show something, in the order of drawing. */
  each(range: Box, seconds: number, visit: (look: Look, x: number, y: number) => void): void {
    for (let y = range.top; y <= range.bottom; y++) {
      const row = this.#row(y);
      for (let x = range.left; x <= range.right && x < row.length; x++) {
        const look = row[x];
        if (!look) continue;
        if (look.isTiled) look.frame = this.#tileFrame(look, x, y);
        else if (look.animation !== undefined)
          look.frame = frameOf(look.sheet.sprite, look.animation, seconds);
        visit(look, x, y);
      }
    }
  }

  /** Whether some cell that was read has an animation of several frames. */
  get isAnimated(): boolean {
    return this.#animated.length > 0;
  }

  /** The boxes, within one, whose cells show other frames at one time than at another. */
  movedIn(box: Box, then: number, now: number): Box[] {
    const moved = new Set<Look | undefined>(
      this.#animated.filter(
        ({ sheet: { sprite }, animation = '' }) =>
          frameOf(sprite, animation, then) !== frameOf(sprite, animation, now),
      ),
    );
    if (moved.size === 0) return [];
    const [range, reach, boxes] = [this.rangeIn(box), this.#reach(), [] as Box[]];
    for (let y = range.top; y <= range.bottom; y++) {
      const row = this.#row(y);
      for (let x = range.left; x <= range.right; x++) {
        const first = x;
        while (moved.has(row[x])) x++;
        if (x > first) boxes.push(this.#boxOf(first, y, x - 1, y, reach));
      }
    }
    return boxes;
  }

  #tileFrame({ sheet }: Look, x: number, y: number): number {
    const { width } = this.size;
    const hasIt = (other: number) => this.#row(Math.floor(other / width))[other % width]?.sheet === sheet;
    return tileFrameOf(sheet.sprite, this.size, y * width + x, hasIt);
  }

  /** How many cells beyond its own a cell's picture may cover, to the right and up. */
  #reach(): number {
    return Object.values(this.#layer.sprites).reduce((most, id) => {
      const sheet = this.sheetOf(id);
      return sheet ? Math.max(most, Math.ceil(sheet.sprite.scale * Math.max(1, sheet.aspect)) - 1) : most;
    }, 0);
  }

  #boxOf(left: number, top: number, right: number, bottom: number, reach: number): Box {
    const [{ x, y }, size] = [this.#layer.offset, this.cellSize];
    return {
      left: x + left * size,
      top: y + (top - reach) * size,
      right: x + (right + 1 + reach) * size,
      bottom: y + (bottom + 1) * size,
    };
  }

  #row(y: number): readonly (Look | undefined)[] {
    return (this.#rows[y] ??= splitRow(this.#layer.rows[y] ?? '').map((word) => {
      const known = this.#looks.get(word);
      return known || this.#looks.has(word) ? known : this.#looks.set(word, this.#read(word)).get(word);
    }));
  }

  #read(word: string): Look | undefined {
    const cell = parseCell(word);
    if (cell) this.#letters.add(cell.letter);
    const sheet = cell && this.sheetOf(this.#layer.sprites[cell.letter]);
    if (!cell || !sheet || (cell.frame ?? 0) >= frameCountOf(sheet.sprite)) return undefined;
    const { sprite, aspect } = sheet;
    const isBare = cell.frame === undefined && cell.animation === undefined;
    const isTiled = isBare && sprite.tiling !== 'single';
    const animation = isBare && !isTiled ? 'idle' : cell.animation;
    const flips =
      (cell.flipX ? FLIPS.x : 0) + (cell.flipY ? FLIPS.y : 0) + (cell.diagonal ? FLIPS.diagonal : 0);
    const [across, up] = cell.diagonal
      ? [sprite.scale * aspect, sprite.scale]
      : [sprite.scale, sprite.scale * aspect];
    const look = { sheet, frame: cell.frame ?? 0, flips, animation, isTiled, across, up };
    if (animation !== undefined && animationOf(sprite, animation).frames.length > 1)
      this.#animated.push(look);
    return look;
  }
}
