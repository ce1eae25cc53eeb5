import type { JsonEdit, Path } from '@lairsmith/packs';
import type { Point } from '@lair/sim';
import type { Library } from '../definitions/library.ts';
import type { Icon } from '../ui/icons.ts';
import type { Thing } from './markers.ts';
import type { Clip } from './regions.ts';
import type { Mirror } from './shapes.ts';
import type { Area, Cell, Sheet } from './sheet.ts';

/** What the designer has in hand. It lasts from one layout to the next, and is no part of any file. */
export class Bench {
  tool = 'brush';
  /** The tile that the painting tools put down. Unset, it is the layout's wall. */
  tile: string | undefined;
  thing: Thing = { is: 'crystal' };
  mirror: Mirror = { x: false, y: false };
  snaps = true;
  showsGrid = true;
  showsRoutes = true;
  clip: Clip | undefined;
  /** What is selected: some tiles, or one marker. */
  area: Area | undefined;
  marker: Path | undefined;
  /** Where the last stroke ended, for drawing on from there. */
  lastCell: Cell | undefined;

  select(selection: { area?: Area; marker?: Path } = {}): void {
    this.area = selection.area;
    this.marker = selection.marker;
  }
}

/** What a tool works on. */
export interface Board {
  sheet: Sheet;
  bench: Bench;
  library: Library;
}

/** Where the pointer is, in the layout's pixels, and whether Shift is held. */
export interface Touch extends Point {
  shiftKey: boolean;
}

/** Gives all the edits of a stroke so far, as the pointer reaches each point. They are written when it ends. */
export type Stroke = (touch: Touch) => JsonEdit[];

/** One way of working on a layout. */
export interface Tool {
  id: string;
  label: string;
  icon: Icon;
  /** The letters that choose it. */
  keys: readonly string[];
  hint: string;
  /** Starts a stroke, which is then given this same point first. */
  begin(board: Board, touch: Touch): Stroke;
  /** The edits to show, but not to make, while the pointer hovers. */
  preview?(board: Board, touch: Touch): JsonEdit[];
}

/** The nearest middle or edge of a tile, or with snapping off the nearest whole pixel. */
export function snapped({ sheet, bench }: Board, { x, y }: Point): Point {
  const snap = (value: number) => {
    if (!bench.snaps) return Math.round(value);
    const tiles = value / sheet.tileSize;
    const isAtEdge = Math.abs(tiles - Math.round(tiles)) < 0.15;
    return (isAtEdge ? Math.round(tiles) : Math.floor(tiles) + 0.5) * sheet.tileSize;
  };
  return { x: snap(x), y: snap(y) };
}
