// What shows through a tile that does not fill its square.
import { frameCountOf, frameOf, NEIGHBORS, type GridSize } from '@lairsmith/core';
import { blockPixels } from './frame-pictures.ts';
import type { Sheet } from './sprite-book.ts';

const SAMPLED_SIDE = 16;
const MOST_FRAMES = 64;
/** Less than full, since the edge of an SVG is often blended. */
const OPAQUE = 240;
/** A larger grid is sampled, by steps of a prime that shares no factor with its size. */
const [MOST_COUNTED, STEP] = [1024, 65_537];

const seeThrough = new WeakMap<Sheet, boolean>();

function tileFramesOf({ sprite }: Sheet): readonly number[] {
  if (sprite.tiling === 'single') return [frameOf(sprite, 'idle', 0)];
  const listed = sprite.tiling === 'vary' ? sprite.variants?.map(({ frame }) => frame) : sprite.pieces;
  return listed ?? Array.from({ length: Math.min(MOST_FRAMES, frameCountOf(sprite)) }, (_, frame) => frame);
}

/** Whether any frame that a sprite shows as a tile has see-through parts. */
export function isSeeThrough(sheet: Sheet): boolean {
  const hasGaps = (frame: number) =>
    blockPixels({ sheet, frame }, SAMPLED_SIDE, SAMPLED_SIDE).some((pixel) => pixel >>> 24 < OPAQUE);
  if (!seeThrough.has(sheet)) seeThrough.set(sheet, tileFramesOf(sheet).some(hasGaps));
  return seeThrough.get(sheet)!;
}

/** Whether a tile's sprite is one thing that stands on the floor, and so casts no wall's shadow. */
export const isProp = (sheet: Sheet): boolean => sheet.sprite.tiling === 'single' && isSeeThrough(sheet);

function commonestOf(sheets: readonly (Sheet | undefined)[]): Sheet | undefined {
  const counts = new Map<Sheet, number>();
  for (const sheet of sheets) if (sheet) counts.set(sheet, (counts.get(sheet) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0];
}

/** Finds the floor that a tile of a grid stands on. `openSheetAt` gives the sheet of a tile that is not solid. */
export class Floors {
  #commonest: { sheet: Sheet | undefined } | undefined;

  constructor(
    private readonly grid: GridSize,
    private readonly openSheetAt: (tile: number) => Sheet | undefined,
  ) {}

  /** The floor that most of the grid has. */
  get commonest(): Sheet | undefined {
    const count = this.grid.width * this.grid.height;
    this.#commonest ??= {
      sheet: commonestOf(
        Array.from({ length: Math.min(count, MOST_COUNTED) }, (_, at) => this.#floorAt((at * STEP) % count)),
      ),
    };
    return this.#commonest.sheet;
  }

  /** The commonest floor among a tile's neighbors, or with none there the grid's. */
  around(tile: number): Sheet | undefined {
    const { width, height } = this.grid;
    const near = NEIGHBORS.map(({ x, y }) => {
      const [column, row] = [(tile % width) + x, Math.floor(tile / width) + y];
      const isInside = column >= 0 && column < width && row >= 0 && row < height;
      return isInside ? this.#floorAt(row * width + column) : undefined;
    });
    return commonestOf(near) ?? this.commonest;
  }

  /** What is drawn beneath a tile's sheet: its `under`, or the floor around it if it is see-through. */
  beneath(tile: number, sheet: Sheet, sheetOf: (id: string) => Sheet | undefined): Sheet | undefined {
    const { under } = sheet.sprite;
    if (under !== undefined) return sheetOf(under);
    return isSeeThrough(sheet) ? this.around(tile) : undefined;
  }

  #floorAt(tile: number): Sheet | undefined {
    const sheet = this.openSheetAt(tile);
    return sheet && sheet.sprite.under === undefined && !isSeeThrough(sheet) ? sheet : undefined;
  }
}
