import type { Point } from '@lairsmith/packs';
import type { Beside } from '../../beside.ts';
import { ImportError } from '../../result.ts';
import type { ArtLayer, Piece } from '../art.ts';
import type { Fields } from '../layout-kind.ts';
import {
  countAt,
  damaged,
  filledOf,
  flagOf,
  listAt,
  numberAt,
  objectAt,
  opacityAt,
  sizeWithin,
  textOf,
  type Level,
} from '../map.ts';
import { collidingLayer, withValues } from './collisions.ts';
import { LinkedFiles } from './linked-files.ts';
import { placeObject, type PlacedObject, type Reading } from './objects.ts';
import { flagAmong, propertiesOf } from './properties.ts';
import { flipsOf, tilesOf } from './tile-data.ts';
import { sheetOf, tileFinder, type Tile } from './tilesets.ts';

const MOST_NESTING = 64;
/** Over all layers. A file that holds more is refused before it can fill the memory. */
const MOST_CELLS = 2 ** 22;

type TileCell = Point & { number: number; tile: Tile | undefined };

const TOP: ArtLayer = {
  name: '',
  opacity: 1,
  isHidden: false,
  isLocked: false,
  offset: { x: 0, y: 0 },
  pieces: () => [],
  leftOut: new Set(),
};

/** How a layer is drawn, inside the group that it is in. */
function lookOf(layer: Fields, group: ArtLayer): ArtLayer {
  const name = group === TOP ? textOf(layer.name) : `${group.name}/${textOf(layer.name)}`;
  const place = `the layer "${name}"`;
  const leftOut = new Set(group.leftOut);
  if (!/^(#f+)?$/i.test(textOf(layer.tintcolor))) leftOut.add('the tint');
  if ([layer.parallaxx, layer.parallaxy].some((factor) => Number(factor ?? 1) !== 1))
    leftOut.add('the parallax');
  if ((layer.mode ?? 'normal') !== 'normal') leftOut.add('the blend mode');
  return {
    ...TOP,
    name,
    opacity: group.opacity * opacityAt(layer.opacity, place),
    isHidden: group.isHidden || !flagOf(layer.visible, true),
    isLocked: group.isLocked || flagOf(layer.locked),
    isOver: flagAmong(propertiesOf(layer, place), ['over', 'above', 'foreground']) ?? group.isOver,
    offset: {
      x: group.offset.x + numberAt(layer.offsetx, `the offset of ${place}`, 0),
      y: group.offset.y + numberAt(layer.offsety, `the offset of ${place}`, 0),
    },
    leftOut,
  };
}

/** A tile stands on the bottom left corner of its cell, and may be larger than it. */
function* piecesOf(cells: readonly TileCell[], cell: Point, order: string): Generator<Piece> {
  const [across, down] = [order.includes('left') ? -1 : 1, order.includes('up') ? -1 : 1];
  for (const { x, y, number, tile } of cells.toSorted((a, b) => (a.y - b.y) * down || (a.x - b.x) * across)) {
    if (!tile?.sheet) continue;
    const flips = flipsOf(number);
    const { width, height } = tile.fillsCell ? { width: cell.x, height: cell.y } : tile;
    const [wide, high] = flips.isTransposed ? [height, width] : [width, height];
    yield {
      sheet: tile.sheet,
      frame: tile.frame,
      x: x * cell.x + tile.offset.x + wide / 2,
      y: (y + 1) * cell.y + tile.offset.y - high / 2,
      width,
      height,
      ...flips,
    };
  }
}

/** Reads a map in Tiled's JSON. */
export function readTiled(map: Fields, beside: Beside): Level {
  const orientation = textOf(map.orientation) || damaged('"orientation"', 'text');
  if (orientation !== 'orthogonal')
    throw new ImportError(`The map is ${orientation}. Only orthogonal maps can be imported.`);
  const cell = { x: countAt(map.tilewidth, '"tilewidth"'), y: countAt(map.tileheight, '"tileheight"') };
  const size = flagOf(map.infinite)
    ? undefined
    : sizeWithin(countAt(map.width, '"width"'), countAt(map.height, '"height"'), 'The map');
  const linked = new LinkedFiles(beside);
  const reading: Reading = { cell, linked, tileOf: tileFinder(map.tilesets, '', cell, linked) };
  const level: Level = { name: '', layers: [], art: [], objects: [], properties: [], unread: linked.unread };
  const placed: PlacedObject[] = [];
  let count = 0;

  function blockOf(value: unknown, layer: Fields, place: string): TileCell[] {
    const block = objectAt(value, place);
    const { width, height } =
      size ??
      sizeWithin(
        countAt(block.width, `the width of ${place}`),
        countAt(block.height, `the height of ${place}`),
        'A chunk',
      );
    if ((count += width * height) > MOST_CELLS)
      throw new ImportError(`The map is too large: its layers have over ${MOST_CELLS} cells.`);
    const corner = size
      ? undefined
      : {
          x: Math.round(numberAt(block.x, `"x" of ${place}`)),
          y: Math.round(numberAt(block.y, `"y" of ${place}`)),
        };
    return filledOf(tilesOf(block.data, layer, width * height, place), width, height, place, corner).map(
      ({ x, y, number }) => ({ x, y, number, tile: reading.tileOf(number) }),
    );
  }

  function addTiles(layer: Fields, look: ArtLayer): void {
    const { name, offset, leftOut } = look;
    const place = `the layer "${name}"`;
    const blocks = size ? [layer] : listAt(layer.chunks, `the chunks of ${place}`);
    const cells = blocks.flatMap((block) => blockOf(block, layer, place));
    if (cells.some(({ tile }) => tile?.losesAnimation)) leftOut.add('the animations from picture to picture');
    if (cells.some(({ tile }) => !tile?.sheet)) leftOut.add('the tiles that no tileset has a picture for');
    level.layers.push({ name, isLogical: false, size, cell, offset, filled: withValues(name, cells) });
    level.art.push({ ...look, cell, pieces: () => piecesOf(cells, cell, textOf(map.renderorder)) });
  }

  function addObjects(layer: Fields, look: ArtLayer): void {
    const objects = listAt(layer.objects, `the objects of the layer "${look.name}"`).map((object) =>
      placeObject(object, look.name, look.offset, reading),
    );
    for (const object of objects) placed.push(object);
    const stacked = layer.draworder === 'index' ? objects : objects.toSorted((a, b) => a.depth - b.depth);
    level.art.push({ ...look, pieces: () => stacked.flatMap(({ piece }) => piece ?? []) });
  }

  function walk(layers: unknown, group: ArtLayer, depth: number): void {
    if (depth > MOST_NESTING) damaged('its groups', `nested no deeper than ${MOST_NESTING}`);
    for (const value of listAt(layers, '"layers"')) {
      const layer = objectAt(value, 'each layer');
      const look = lookOf(layer, group);
      if (layer.type === 'group') walk(layer.layers, look, depth + 1);
      else if (layer.type === 'objectgroup') addObjects(layer, look);
      else if (layer.type === 'tilelayer') addTiles(layer, look);
      else {
        const sheet = sheetOf(layer, '');
        if (!sheet) look.leftOut.add('the image');
        const backdrop = sheet && { sheet, repeatsX: flagOf(layer.repeatx), repeatsY: flagOf(layer.repeaty) };
        level.art.push({ ...look, backdrop });
      }
    }
  }

  walk(map.layers, TOP, 0);
  level.layers.push(...collidingLayer(level.layers));
  // Properties come last, since they may link to objects of later layers.
  const byId = new Map(placed.map(({ id, object }) => [id, object]));
  for (const one of placed)
    level.objects.push(Object.assign(one.object, { properties: one.properties(byId) }));
  const background = /^#(?:ff)?([\da-f]{6})$/i.exec(textOf(map.backgroundcolor))?.[1];
  return {
    ...level,
    background: background && `#${background}`,
    properties: propertiesOf(map, 'the map', byId),
  };
}
