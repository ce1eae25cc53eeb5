// Small maps in each format, made from pictures.
import { deflateSync, gzipSync } from 'node:zlib';

/** A tile with all its flip bits set. */
const FLIPPED = 0xe0000005;

export const cellsOf = (picture) =>
  Array.from(picture.replaceAll(' ', ''), (glyph) => (glyph === '#' ? FLIPPED : 0));
const sizeOf = (picture) => ({ width: picture.split(' ')[0].length, height: picture.split(' ').length });

/** One zstd frame of one raw block. */
const zstd = (bytes) =>
  Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length]),
    Buffer.from([((bytes.length << 3) | 1) & 0xff, bytes.length >> 5, 0]),
    bytes,
  ]);

export function base64(cells, compression = '') {
  const pack = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd }[compression];
  return pack(Buffer.from(Uint32Array.from(cells).buffer)).toString('base64');
}

export const tileLayer = (name, picture) => ({
  type: 'tilelayer',
  name,
  data: cellsOf(picture),
  ...sizeOf(picture),
});

export const tiled = (picture, layers = [tileLayer('Walls', picture)], more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  tilewidth: 16,
  tileheight: 16,
  ...sizeOf(picture),
  layers,
  ...more,
});

/** An object layer of points, each given as its name and the tile that it is in the middle of. */
export const points = (...named) => ({
  type: 'objectgroup',
  name: 'Things',
  objects: named.map(([name, column, row]) => ({ name, x: 16 * column + 8, y: 16 * row + 8 })),
});

export function tmx(picture, body) {
  const { width, height } = sizeOf(picture);
  return `<?xml version="1.0"?>\n<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="16" infinite="0">\n${body}\n</map>`;
}

export function ldtkLevel(identifier, picture, entityInstances = []) {
  const { width, height } = sizeOf(picture);
  const grid = { __cWid: width, __cHei: height, __gridSize: 8 };
  return {
    identifier,
    layerInstances: [
      { __identifier: 'Entities', __type: 'Entities', ...grid, entityInstances },
      {
        __identifier: 'Ground',
        __type: 'IntGrid',
        ...grid,
        intGridCsv: cellsOf(picture).map((cell) => cell && 2),
      },
      { __identifier: 'Decor', __type: 'Tiles', ...grid, gridTiles: [{ px: [8, 8] }] },
    ],
  };
}
