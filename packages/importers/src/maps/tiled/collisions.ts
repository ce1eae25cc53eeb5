// What the classes and properties of tiles say of walls.
import type { Point } from '@lairsmith/packs';
import type { CellValue, FilledCell, GridLayer } from '../map.ts';
import { isWallsName } from '../names.ts';
import type { Tile } from './tilesets.ts';

/** The name under which the colliding tiles of all layers are offered as the walls. */
export const COLLIDING_TILES = 'Colliding tiles';

/**
 * Gives each of a layer's cells its value. Where some of its tiles are marked as colliding, the rest are passable,
 * unless the layer's own name says that it is walls.
 */
export function withValues(
  layer: string,
  cells: readonly (Point & { tile: Tile | undefined })[],
): FilledCell[] {
  const isMarked = cells.some(({ tile }) => tile?.collides);
  const unmarked = isMarked && !isWallsName(layer) ? false : undefined;
  const values = new Map<string, CellValue>();
  return cells.map(({ x, y, tile }) => {
    const collides = isMarked ? (tile?.collides ?? unmarked) : undefined;
    const label = tile?.className || undefined;
    const mark = collides === undefined ? '' : collides ? 'colliding' : 'passable';
    const name = [mark, label].filter(Boolean).join(' ') || 'filled';
    if (!values.has(name)) values.set(name, { name, label, collides });
    return { x, y, value: values.get(name)! };
  });
}

/** The colliding tiles of all layers as one more, if more than one layer could be the walls. */
export function collidingLayer(layers: readonly GridLayer[]): GridLayer[] {
  const marked = layers.filter(({ filled }) => filled.some(({ value }) => value.collides));
  const [first] = marked;
  if (!first || layers.length < 2 || layers.some(({ name }) => name === COLLIDING_TILES)) return [];
  const filled = marked.flatMap(({ filled: cells, offset, cell }) => {
    const [dx, dy] = [(offset.x - first.offset.x) / cell.x, (offset.y - first.offset.y) / cell.y];
    return cells
      .filter(({ value }) => value.collides)
      .map(({ x, y, value }) => ({ x: x + Math.round(dx), y: y + Math.round(dy), value }));
  });
  return [{ ...first, name: COLLIDING_TILES, filled, mergedFrom: marked.map(({ name }) => name) }];
}
