import type { JsonEdit, Path, Point } from '@lairsmith/packs';
import type { Definition, Library } from '../definitions/library.ts';
import type { Icon } from '../ui/icons.ts';
import type { Brush } from './decoration/brush.ts';
import type { Thing } from './markers.ts';
import type { Clip } from './regions.ts';
import type { Mirror } from './shapes.ts';
import type { Region, Cell, Layout } from './layout.ts';

/** What the designer has in hand. It lasts from one layout of a kind to the next, and is no part of any file. */
export class ToolState {
  tool = 'brush';
  /** The tile that the painting tools put down. Unset, it is the layout's wall. */
  tile: string | undefined;
  /** What the tool Place puts down. Unset, it is the first in the palette. */
  thing: Thing | undefined;
  /** The tools work on a layer of decoration, and not on tiles and things. */
  isDecorating = false;
  /** The id of that layer, and the frames that they put on it. */
  layer: string | undefined;
  brush: Brush | undefined;
  sheetZoom = 1;
  /** Whether solid tiles are marked. Unset, they are from the first time that tiles are painted unseen. */
  showsSolid: boolean | undefined;
  mirror: Mirror = { x: false, y: false };
  snaps = true;
  showsGrid = true;
  clip: Clip | undefined;
  /** What is selected: some tiles, or one marker or stamp. */
  region: Region | undefined;
  marker: Path | undefined;
  /** Whose lists the inspector shows, while it is open. */
  inspected: 'marker' | 'layout' | undefined;
  /** Where the last stroke ended, for drawing on from there. */
  lastCell: Cell | undefined;
  #isBrushPutAway = false;
  #layoutId: string | undefined;

  /** Another pack's layout opens with Select in place of the brush, so that a stray click does not patch it. */
  takeUp({ id, own }: Definition): void {
    // Another layout has other layers, whatever their names, and its own sheets.
    if (id !== this.#layoutId) [this.layer, this.brush, this.#layoutId] = [undefined, undefined, id];
    if (this.#isBrushPutAway && this.tool === 'select') this.tool = 'brush';
    this.#isBrushPutAway = !own && this.tool === 'brush';
    if (this.#isBrushPutAway) this.tool = 'select';
  }

  select(selection: { region?: Region; marker?: Path } = {}): void {
    this.region = selection.region;
    this.marker = selection.marker;
  }

  /** Goes over to decoration, or back to tiles. */
  decorate(isDecorating: boolean): void {
    if (isDecorating === this.isDecorating) return;
    this.isDecorating = isDecorating;
    if (this.tool === 'place') this.tool = 'brush';
    this.select();
  }
}

/** What a tool works on. */
export interface ToolContext {
  layout: Layout;
  state: ToolState;
  library: Library;
  /** Whether a thing has any use for one of its fields. Unset, each has for all. */
  usesField?: (thing: Thing, key: string) => boolean;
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
  begin(editing: ToolContext, touch: Touch): Stroke;
  /** The edits to show, but not to make, while the pointer hovers. */
  preview?(editing: ToolContext, touch: Touch): JsonEdit[];
}

/** The pixels that one step of a move or a resize takes. */
export const stepOf = ({ layout, state }: ToolContext): number => (state.snaps ? layout.tileSize : 1);

/** The nearest middle or edge of a tile, or with snapping off the nearest whole pixel. */
export function snapped({ layout, state }: ToolContext, { x, y }: Point): Point {
  const snap = (value: number) => {
    if (!state.snaps) return Math.round(value);
    const tiles = value / layout.tileSize;
    const isAtEdge = Math.abs(tiles - Math.round(tiles)) < 0.15;
    return (isAtEdge ? Math.round(tiles) : Math.floor(tiles) + 0.5) * layout.tileSize;
  };
  return { x: snap(x), y: snap(y) };
}
