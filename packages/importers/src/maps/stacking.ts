// One layer of a map may hold several tiles on a cell, or tiles of several opacities. Decoration needs a layer for each.
import {
  DECORATION_LIMITS,
  letterFor,
  writeCells,
  type Cell,
  type DecorationStamp,
  type Point,
} from '@lairsmith/packs';
import type { Shown } from './sprites.ts';

interface Stratum {
  opacity: number;
  sprites: Record<string, string>;
  cells: Cell[][];
  stamps: DecorationStamp[];
}

/** Sorts pictures into as few layers as keep them in their order wherever they overlap. */
export class Stack {
  readonly #strata: Stratum[] = [];
  /** By cell, the height of the last that was put on it: twice its layer's index, and one more for a stamp. */
  readonly #heights = new Map<number, number>();

  constructor(
    private readonly cellSize: number,
    /** The cells across and down that can be seen. */
    private readonly size: Point,
  ) {}

  /** Puts a picture on a cell, over all that is there. */
  addCell({ x, y }: Point, { sprite, ...cell }: Shown & Omit<Cell, 'letter'>, opacity: number): void {
    const at = y * this.size.x + x;
    const index = this.#stratumFrom(Math.floor((this.#heights.get(at) ?? -2) / 2) + 1, opacity, () => true);
    const { sprites, cells } = this.#strata[index]!;
    const letter = letterFor(sprites, sprite);
    sprites[letter] = sprite;
    (cells[y] ??= [])[x] = { letter, ...cell };
    this.#heights.set(at, 2 * index);
  }

  /** Puts a picture anywhere, over all that is within `reach` of its middle. */
  addStamp(stamp: DecorationStamp, reach: Point, opacity: number): void {
    const span = (axis: 'x' | 'y') => {
      const within = (cell: number) => Math.min(this.size[axis] - 1, Math.max(0, cell));
      const first = within(Math.floor((stamp[axis] - reach[axis]) / this.cellSize));
      const last = within(Math.ceil((stamp[axis] + reach[axis]) / this.cellSize) - 1);
      return Array.from({ length: last - first + 1 }, (_, step) => first + step);
    };
    const columns = span('x');
    const covered = span('y').flatMap((y) => columns.map((x) => y * this.size.x + x));
    const height = covered.reduce((most, at) => Math.max(most, this.#heights.get(at) ?? 0), 0);
    const index = this.#stratumFrom(
      Math.floor(height / 2),
      opacity,
      ({ stamps }) => stamps.length < DECORATION_LIMITS.stamps,
    );
    this.#strata[index]!.stamps.push(stamp);
    for (const at of covered) this.#heights.set(at, 2 * index + 1);
  }

  /** Whether it holds more layers than a layout may. */
  get isFull(): boolean {
    return this.#strata.length > DECORATION_LIMITS.layers;
  }

  /** The layers, lowest first. */
  layers() {
    return this.#strata.map(({ cells, ...rest }) => ({ ...rest, rows: writeCells(cells) }));
  }

  #stratumFrom(lowest: number, opacity: number, hasRoom: (stratum: Stratum) => boolean): number {
    const index = this.#strata.findIndex(
      (one, at) => at >= lowest && one.opacity === opacity && hasRoom(one),
    );
    return index >= 0 ? index : this.#strata.push({ opacity, sprites: {}, cells: [], stamps: [] }) - 1;
  }
}
