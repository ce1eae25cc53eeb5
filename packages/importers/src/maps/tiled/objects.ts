import type { Point } from '@lairsmith/packs';
import { pathFrom } from '../../beside.ts';
import type { Piece } from '../art.ts';
import type { Fields } from '../layout-kind.ts';
import {
  flagOf,
  listAt,
  numberAt,
  objectAt,
  opacityAt,
  textOf,
  type MapObject,
  type Property,
} from '../map.ts';
import type { LinkedFiles } from './linked-files.ts';
import { propertiesOf } from './properties.ts';
import { flipsOf } from './tile-data.ts';
import { tileFinder, type Tile } from './tilesets.ts';

/** What the layers and objects of one map are read with. */
export interface Reading {
  cell: Point;
  linked: LinkedFiles;
  tileOf: (gid: number) => Tile | undefined;
}

/** An object as its layer has it. */
export interface PlacedObject {
  id: number;
  object: MapObject;
  /** Its picture, from the layer's offset. */
  piece?: Piece;
  /** The `y` of the point that it hangs from, by which Tiled stacks objects. */
  depth: number;
  /** Its own properties, over its template's and its tile's. They may link to any of the map's objects. */
  properties(objects: ReadonlyMap<number, MapObject>): Property[];
}

function templateOf({ template }: Fields, { cell, linked }: Reading) {
  const path = pathFrom('', textOf(template));
  if (!path) return undefined;
  return linked.read('template', path, ({ object, tileset }) => ({
    fields: objectAt(object, 'its object'),
    tileOf: tileFinder(tileset ? [tileset] : [], path, cell, linked),
  }));
}

/** Reads an object of a layer that lies at some offset. */
export function placeObject(value: unknown, layer: string, offset: Point, reading: Reading): PlacedObject {
  const place = `an object of the layer "${layer}"`;
  const own = objectAt(value, place);
  const template = templateOf(own, reading);
  const fields = { ...template?.fields, ...own };
  const number = (key: string) => numberAt(fields[key], `"${key}" of ${place}`, 0);
  const gid = number('gid');
  const tile = gid ? (own.gid === undefined && template ? template : reading).tileOf(gid) : undefined;
  const size = { x: number('width') || (tile?.width ?? 0), y: number('height') || (tile?.height ?? 0) };
  // A tile object hangs from where its tileset says, and all others from their top left corner.
  const anchor = tile?.anchor ?? { x: 0, y: gid ? 1 : 0 };
  const rotation = number('rotation');
  // Rounded, so that a quarter turn is exact.
  const [sin, cos] = [Math.sin, Math.cos].map((of) => Number(of((rotation * Math.PI) / 180).toFixed(12))) as [
    number,
    number,
  ];
  const turned = (x: number, y: number, from: Point) => ({
    x: from.x + number('x') + x * cos - y * sin,
    y: from.y + number('y') + x * sin + y * cos,
  });
  const middle = { x: (0.5 - anchor.x) * size.x, y: (0.5 - anchor.y) * size.y };
  const object: MapObject = {
    names: [fields.name, fields.class, fields.type, tile?.className].map(textOf).filter(Boolean),
    ...turned(middle.x, middle.y, offset),
    size: {
      x: Math.abs(size.x * cos) + Math.abs(size.y * sin),
      y: Math.abs(size.x * sin) + Math.abs(size.y * cos),
    },
    line: listAt(fields.polyline ?? fields.polygon, `the points of ${place}`)
      .map((point) => objectAt(point, `each point of ${place}`))
      .map(({ x, y }) =>
        turned(numberAt(x, `each "x" of ${place}`), numberAt(y, `each "y" of ${place}`), offset),
      ),
    isOpenLine: fields.polyline !== undefined,
    layer,
    properties: [],
  };
  const drawn = (sheet: Piece['sheet'], { frame, offset: shift, width, height }: Tile): Piece => ({
    sheet,
    frame,
    ...turned(middle.x + (shift.x * size.x) / (width || 1), middle.y + (shift.y * size.y) / (height || 1), {
      x: 0,
      y: 0,
    }),
    width: size.x,
    height: size.y,
    ...flipsOf(gid),
    rotation,
    opacity: opacityAt(fields.opacity, place),
    object,
  });
  return {
    id: Number(fields.id),
    object,
    piece: tile?.sheet && flagOf(fields.visible, true) ? drawn(tile.sheet, tile) : undefined,
    depth: number('y'),
    properties(objects) {
      const all = [
        // A tile's own properties are often for other things, and so are not missed where they set no field.
        ...(tile?.properties.map((property) => ({ ...property, isLabel: true })) ?? []),
        ...propertiesOf(template?.fields ?? {}, place),
        ...propertiesOf(own, place, objects),
      ];
      return [...new Map(all.map((property) => [property.name, property])).values()];
    },
  };
}
