// What a map shows, whichever editor made it. Lengths are in the map's pixels.
import type { PixelSize } from '@lairsmith/core';
import type { Point } from '@lairsmith/packs';
import type { MapObject } from './map.ts';

/** A picture that a map draws from. It becomes one sprite. */
export interface Sheet {
  /** From the map's folder. */
  path: string;
  /** How it is cut into frames. `columns` is what the map numbers them by, if it says. */
  grid?: PixelSize & { margin: number; spacing: number; columns?: number };
  /** In the place of a grid: the one part of it that is drawn. With neither, all of it is. */
  region?: Point & PixelSize;
  /** The color that is not drawn, as `rrggbb`. */
  transparent?: string;
  /** The steps of each frame that is animated. */
  animations?: Map<number, { frame: number; seconds: number }[]>;
}

/** One frame, drawn with its middle at a point. It is transposed, then flipped, then turned about its middle. */
export interface Piece extends Point, PixelSize {
  sheet: Sheet;
  frame: number;
  isTransposed?: boolean;
  flipX?: boolean;
  flipY?: boolean;
  /** Degrees clockwise. */
  rotation?: number;
  opacity?: number;
  /** The object that it is the picture of. */
  object?: MapObject;
}

/** A layer as it is drawn. */
export interface ArtLayer {
  /** With the groups that it is in, as `Group/Name`. */
  name: string;
  opacity: number;
  isHidden: boolean;
  isLocked: boolean;
  /** Whether it is drawn over the units, if the map says. */
  isOver?: boolean;
  /** Where its own pixels start. */
  offset: Point;
  /** The size of its cells, if it has any. */
  cell?: Point;
  /** The layer whose cells its tiles are made from by rules. */
  source?: string;
  /** Lowest first, from the offset. They are made on demand, since a map may hold millions. */
  pieces(): Iterable<Piece>;
  /** An image layer's picture, which lies at the offset in its own size. */
  backdrop?: { sheet: Sheet; repeatsX: boolean; repeatsY: boolean };
  /** What of its look has no counterpart here, in words. */
  leftOut: Set<string>;
}
