import { isFields, type Point } from '@lairsmith/packs';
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
  type Property,
} from './map.ts';
import { tilesOf } from './tile-data.ts';

const MOST_NESTING = 64;
/** Over all layers. A file that holds more is refused before it can fill the memory. */
const MOST_CELLS = 2 ** 22;

/** The custom properties of a map or an object. One that links to an object gives that object's points. */
function propertiesOf(
  { properties }: Fields,
  place: string,
  objects: ReadonlyMap<number, MapObject>,
): Property[] {
  // Before Tiled 1.2, they were the keys of one object.
  if (isFields(properties)) return Object.entries(properties).map(([name, value]) => ({ name, value }));
  return listAt(properties, `the properties of ${place}`).flatMap((property): Property | [] => {
    const { name, type, value = '' } = objectAt(property, `each property of ${place}`);
    if (type !== 'object') return value === '' ? [] : { name: textOf(name), value };
    const source = objects.get(Number(value) || -1);
    return source
      ? { name: textOf(name), source, line: source.line.length > 0 ? source.line : [source] }
      : [];
  });
}

function objectOf(object: Fields, offset: Point, place: string): MapObject {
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
    properties: [],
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
  const level: Level = { name: '', layers: [], objects: [], properties: [], leftOut: [] };
  const written: { object: MapObject; fields: Fields; place: string }[] = [];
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
        for (const object of listAt(layer.objects, `the objects of ${place}`)) {
          const at = `an object of ${place}`;
          const fields = objectAt(object, at);
          written.push({ object: objectOf(fields, offset, at), fields, place: at });
        }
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
  // Properties come last, since they may link to objects of later layers.
  const byId = new Map(written.map(({ object, fields }) => [Number(fields.id), object]));
  for (const { object, fields, place } of written)
    level.objects.push(Object.assign(object, { properties: propertiesOf(fields, place, byId) }));
  return { ...level, properties: propertiesOf(map, 'the map', byId) };
}
