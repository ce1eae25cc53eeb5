import type { Point, Terrain } from '@lair/sim';

/** A layout is shown whole if its tiles get at least this many CSS pixels. */
const SMALLEST_TILE = 17;
const LARGEST_TILE = 72;
/** A layout of no more tiles a side than this is meant to be seen whole, and may get smaller ones. */
const ONE_SCREEN = { side: 20, smallestTile: 8 };
/** With more, the ground would need more chunks than it keeps, and paint some in every frame. */
const MOST_TILES_ON_SCREEN = 6400;

/** The size of the view in CSS pixels, and its device pixels to each. */
export interface Viewport {
  width: number;
  height: number;
  ratio: number;
}

/** Where the camera looks, and its CSS pixels to a pixel of the layout. */
export interface Framing extends Point {
  zoom: number;
}

/** Whether a layout is shown whole, and the CSS pixels that its tiles get: at first, and at the ends of the zoom. */
export function tileSizes(
  { width, height }: Pick<Terrain, 'width' | 'height'>,
  view: Viewport,
  unexplored: boolean,
) {
  const fitting = Math.min(view.width / width, view.height / height, LARGEST_TILE);
  const smallest = Math.max(width, height) <= ONE_SCREEN.side ? ONE_SCREEN.smallestTile : SMALLEST_TILE;
  if (fitting >= smallest && !unexplored)
    return { isWhole: true, usual: fitting, least: fitting, most: fitting };
  const usual = Math.min(44, Math.max(26, Math.min(view.width, view.height) / 18));
  const drawable = Math.sqrt((view.width * view.height) / MOST_TILES_ON_SCREEN);
  const least = Math.min(usual, Math.max(ONE_SCREEN.smallestTile, drawable, unexplored ? 0 : fitting));
  return { isWhole: false, usual, least, most: LARGEST_TILE };
}

/** Shows the whole layout where it fits, and otherwise follows `focus` up to the layout's edges, `scale` times as near.
 * An `unexplored` layout is always followed, past its edges too: most of it is dark. */
export function frameLayout(
  { width, height, tileSize }: Pick<Terrain, 'width' | 'height' | 'tileSize'>,
  view: Viewport,
  focus: Point,
  unexplored: boolean,
  scale = 1,
): Framing {
  const { usual, least, most } = tileSizes({ width, height }, view, unexplored);
  // Whole device pixels to a tile, and a camera on a whole one, leave no seams between chunks.
  const density = Math.floor(Math.max(least, Math.min(most, usual * scale)) * view.ratio) / tileSize;
  const along = (wanted: number, extent: number, screen: number) => {
    const half = (screen * view.ratio) / density / 2;
    const bounded = extent <= 2 * half ? extent / 2 : Math.min(extent - half, Math.max(half, wanted));
    const center = unexplored ? wanted : bounded;
    return Math.round((center - half) * density) / density + half;
  };
  return {
    x: along(focus.x, width * tileSize, view.width),
    y: along(focus.y, height * tileSize, view.height),
    zoom: density / view.ratio,
  };
}
