import type { Point } from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import type { Fields } from './layout-kind.ts';
import {
  countAt,
  damaged,
  filledOf,
  listAt,
  numberAt,
  objectAt,
  sizeWithin,
  textOf,
  type Level,
  type MapObject,
} from './map.ts';
import { tilesOf } from './tile-data.ts';

const MOST_NESTING = 64;
/** Over all layers. A file that holds more is refused before it can fill the memory. */
const MOST_CELLS = 2 ** 22;

function objectOf(value: unknown, offset: Point, place: string): MapObject {
  const object = objectAt(value, place);
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) =>
    numberAt(object[key], `"${key}" of ${place}`, 0),
  ) as [number, number, number, number];
  const line = listAt(object.polyline ?? object.polygon, `the points of ${place}`)
    .map((point) => objectAt(point, `each point of ${place}`))
    .map((point) => ({
      x: offset.x + x + numberAt(point.x, `each "x" of ${place}`),
      y: offset.y + y + numberAt(point.y, `each "y" of ${place}`),
    }));
  return {
    names: [object.name, object.class, object.type].map(textOf).filter(Boolean),
    size: { x: width, y: height },
    line,
    x: offset.x + x + width / 2,
    // A tile object hangs from its bottom corner; all others, from their top.
    y: offset.y + y + (object.gid === undefined ? height : -height) / 2,
  };
}

/** Reads a map in Tiled's JSON. */
export function readTiled(map: Fields): Level {
  const orientation = textOf(map.orientation) || damaged('"orientation"', 'text');
  if (orientation !== 'orthogonal')
    throw new ImportError(`The map is ${orientation}. Only orthogonal maps can be imported.`);
  const cell = { x: countAt(map.tilewidth, '"tilewidth"'), y: countAt(map.tileheight, '"tileheight"') };
  const size = map.infinite
    ? undefined
    : sizeWithin(countAt(map.width, '"width"'), countAt(map.height, '"height"'), 'The map');
  const level: Level = { name: '', layers: [], objects: [], leftOut: [] };
  let cells = 0;

  function blockOf(value: unknown, layer: Fields, place: string): Point[] {
    const block = objectAt(value, place);
    const { width, height } =
      size ??
      sizeWithin(
        countAt(block.width, `the width of ${place}`),
        countAt(block.height, `the height of ${place}`),
        'A chunk',
      );
    if ((cells += width * height) > MOST_CELLS)
      throw new ImportError(`The map is too large: its layers have over ${MOST_CELLS} cells.`);
    const corner = size
      ? undefined
      : {
          x: Math.round(numberAt(block.x, `"x" of ${place}`)),
          y: Math.round(numberAt(block.y, `"y" of ${place}`)),
        };
    return filledOf(tilesOf(block.data, layer, width * height, place), width, height, place, corner);
  }

  function walk(layers: unknown, groups: string[], within: Point): void {
    if (groups.length > MOST_NESTING) damaged('its groups', `nested no deeper than ${MOST_NESTING}`);
    for (const value of listAt(layers, '"layers"')) {
      const layer = objectAt(value, 'each layer');
      const path = [...groups, textOf(layer.name)];
      const name = path.join('/');
      const place = `the layer "${name}"`;
      const offset = {
        x: within.x + numberAt(layer.offsetx, `the offset of ${place}`, 0),
        y: within.y + numberAt(layer.offsety, `the offset of ${place}`, 0),
      };
      if (layer.type === 'group') walk(layer.layers, path, offset);
      else if (layer.type === 'objectgroup')
        for (const object of listAt(layer.objects, `the objects of ${place}`))
          level.objects.push(objectOf(object, offset, `an object of ${place}`));
      else if (layer.type === 'tilelayer') {
        const blocks = size ? [layer] : listAt(layer.chunks, `the chunks of ${place}`);
        level.layers.push({
          name,
          isLogical: false,
          size,
          cell,
          filled: blocks.flatMap((block) => blockOf(block, layer, place)),
        });
        if (offset.x !== 0 || offset.y !== 0) level.leftOut.push(`the offset of ${place}`);
      } else level.leftOut.push(`the image layer "${name}"`);
    }
  }

  walk(map.layers, [], { x: 0, y: 0 });
  return level;
}
