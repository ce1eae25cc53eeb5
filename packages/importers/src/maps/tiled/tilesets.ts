import type { PixelSize } from '@lairsmith/core';
import { isFields, type Point } from '@lairsmith/packs';
import { pathFrom } from '../../beside.ts';
import type { Sheet } from '../art.ts';
import type { Fields } from '../layout-kind.ts';
import { countAt, listAt, numberAt, objectAt, textOf, type Property } from '../map.ts';
import type { LinkedFiles } from './linked-files.ts';
import { flagAmong, propertiesOf } from './properties.ts';
import { TILE_BITS } from './tile-data.ts';

const COLLIDING = [
  'collides',
  'collide',
  'collision',
  'collidable',
  'collider',
  'solid',
  'isSolid',
  'wall',
  'isWall',
  'blocked',
];
const PASSABLE = ['walkable', 'isWalkable', 'passable'];

/** What a tileset says of one of its tiles. */
export interface Tile extends PixelSize {
  /** Unset where the tileset has no picture for it. */
  sheet?: Sheet;
  frame: number;
  className: string;
  properties: Property[];
  collides?: boolean;
  /** How far from its place it is drawn. */
  offset: Point;
  /** The point that an object of it hangs from, as shares of its size. */
  anchor: Point;
  /** A layer draws it in the size of its cells. */
  fillsCell: boolean;
  /** It is animated from picture to picture, which no sprite can be. */
  losesAnimation?: boolean;
}

/** A tile by its number within its tileset. */
export type Tileset = (id: number) => Tile;

/** The picture of a tileset, a tile or an image layer that is written in some file. */
export function sheetOf({ image, transparentcolor }: Fields, file: string): Sheet | undefined {
  const transparent = /[\da-f]{6}$/i.exec(textOf(transparentcolor))?.[0].toLowerCase();
  return textOf(image) ? { path: pathFrom(file, textOf(image)), transparent } : undefined;
}

function anchorOf(alignment: string): Point {
  if (alignment === '' || alignment === 'unspecified') return { x: 0, y: 1 };
  const share = (low: string, high: string) =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** The tiles that a tileset says more of. Before Tiled 1.2, they and their properties were kept by number. */
function describedTiles({ tiles, tileproperties }: Fields, place: string): Fields[] {
  if (!isFields(tiles) && !isFields(tileproperties))
    return listAt(tiles, `the tiles of ${place}`).map((tile) => objectAt(tile, `each tile of ${place}`));
  const [all, properties] = [isFields(tiles) ? tiles : {}, isFields(tileproperties) ? tileproperties : {}];
  return Object.keys({ ...all, ...properties }).map((id) => ({
    ...objectAt(all[id] ?? {}, `each tile of ${place}`),
    id,
    properties: properties[id],
  }));
}

/** A tile of a collection is a picture of its own, or a part of one. */
function ownPictureOf(tile: Fields, file: string, usual: PixelSize, place: string): Partial<Tile> {
  const sheet = sheetOf(tile, file);
  if (!sheet) return {};
  const width = numberAt(tile.width ?? tile.imagewidth, `the width of ${place}`, usual.width);
  const height = numberAt(tile.height ?? tile.imageheight, `the height of ${place}`, usual.height);
  const corner = { x: numberAt(tile.x, `"x" of ${place}`, 0), y: numberAt(tile.y, `"y" of ${place}`, 0) };
  const region = tile.width === undefined ? undefined : { ...corner, width, height };
  return { sheet: { ...sheet, region }, frame: 0, width, height };
}

function tilesetOf(tileset: Fields, file: string, cell: Point): Tileset {
  const place = `the tileset "${textOf(tileset.name)}"`;
  const number = (key: string, fallback = 0) => numberAt(tileset[key], `"${key}" of ${place}`, fallback);
  const size = { width: number('tilewidth', cell.x), height: number('tileheight', cell.y) };
  const sheet = sheetOf(tileset, file);
  if (sheet)
    sheet.grid = {
      width: countAt(size.width, `"tilewidth" of ${place}`),
      height: countAt(size.height, `"tileheight" of ${place}`),
      margin: number('margin'),
      spacing: number('spacing'),
      columns: number('columns') || undefined,
    };
  const { x, y } = objectAt(tileset.tileoffset ?? {}, `the offset of ${place}`);
  const plain = {
    ...size,
    sheet,
    className: '',
    properties: [],
    offset: { x: numberAt(x, `the offset of ${place}`, 0), y: numberAt(y, `the offset of ${place}`, 0) },
    anchor: anchorOf(textOf(tileset.objectalignment)),
    fillsCell: tileset.tilerendersize === 'grid',
  };
  const tiles = new Map<number, Tile>();
  for (const tile of describedTiles(tileset, place)) {
    const at = `a tile of ${place}`;
    const id = numberAt(tile.id, `"id" of ${at}`);
    const properties = propertiesOf(tile, at);
    const isPassable = flagAmong(properties, PASSABLE);
    const steps = listAt(tile.animation, `the animation of ${at}`)
      .map((step) => objectAt(step, `each frame of ${at}`))
      .map(({ tileid, duration }) => ({
        frame: numberAt(tileid, `each frame of ${at}`),
        seconds: numberAt(duration, `each duration of ${at}`) / 1000,
      }));
    if (sheet && steps.length > 0) (sheet.animations ??= new Map()).set(id, steps);
    tiles.set(id, {
      ...plain,
      frame: id,
      className: textOf(tile.class) || textOf(tile.type),
      properties,
      collides: flagAmong(properties, COLLIDING) ?? (isPassable === undefined ? undefined : !isPassable),
      losesAnimation: !sheet && steps.length > 0,
      ...ownPictureOf(tile, file, size, at),
    });
  }
  return (id) => tiles.get(id) ?? tiles.set(id, { ...plain, frame: id }).get(id)!;
}

/** Gives a function from a tile's number in a map or a template to the tile, if its tileset could be read. */
export function tileFinder(
  listed: unknown,
  file: string,
  cell: Point,
  linked: LinkedFiles,
): (gid: number) => Tile | undefined {
  const tilesets = listAt(listed, '"tilesets"')
    .map((value) => {
      const fields = objectAt(value, 'each tileset');
      const path = textOf(fields.source) && pathFrom(file, textOf(fields.source));
      return {
        first: numberAt(fields.firstgid, '"firstgid" of each tileset', 1),
        tileset: path
          ? linked.read('tileset', path, (found) => tilesetOf(found, path, cell))
          : tilesetOf(fields, file, cell),
      };
    })
    .toSorted((a, b) => b.first - a.first);
  return (gid) => {
    const found = tilesets.find(({ first }) => first <= (gid & TILE_BITS));
    return found?.tileset?.((gid & TILE_BITS) - found.first);
  };
}
