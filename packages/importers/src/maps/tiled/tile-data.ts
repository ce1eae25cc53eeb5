import { gunzipSync, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';
import { ImportError } from '../../result.ts';
import { damaged, listAt, numberAt, textOf } from '../map.ts';

/** The top four bits of a tile's number say how it is flipped. */
export const TILE_BITS = 0x0fffffff;

/** How a tile's number says that it is flipped. */
export const flipsOf = (gid: number) => ({
  flipX: (gid & 0x80000000) !== 0,
  flipY: (gid & 0x40000000) !== 0,
  isTransposed: (gid & 0x20000000) !== 0,
});

/** No honest encoder needs more for 256 × 256 cells, and deflate cannot make much more work of so little. */
const MOST_PACKED_BYTES = 2 ** 19;

function unzstd(packed: Uint8Array, out: Uint8Array): Uint8Array {
  let length = 0;
  // `set` throws once the data outgrows `out`, which stops a bomb.
  new Decompress((chunk) => {
    out.set(chunk, length);
    length += chunk.length;
  }).push(packed, true);
  return out.subarray(0, length);
}

const UNPACKERS = new Map<string, (packed: Uint8Array, out: Uint8Array) => Uint8Array>([
  ['', (packed) => packed],
  ['zlib', (packed, out) => unzlibSync(packed, { out })],
  ['gzip', (packed, out) => gunzipSync(packed, { out })],
  ['zstd', unzstd],
]);

function fromBase64(text: string, compression: string, count: number, place: string): number[] {
  const unpack = UNPACKERS.get(compression);
  if (!unpack)
    throw new ImportError(
      `The compression "${compression}" of ${place} is not known. Use zlib, gzip, zstd or none.`,
    );
  try {
    const packed = Uint8Array.from(atob(text.trim()), (character) => character.charCodeAt(0));
    if (packed.length > MOST_PACKED_BYTES) throw new RangeError();
    // Room for one cell more than is due shows up data that is too long.
    const bytes = unpack(packed, new Uint8Array(4 * count + 4));
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: Math.ceil(bytes.length / 4) }, (_, index) => view.getUint32(4 * index, true));
  } catch {
    return damaged(place, `${count} cells in base64${compression && ` and ${compression}`}`);
  }
}

/** The tile numbers of a layer or a chunk, from a list, CSV or base64. */
export function tilesOf(
  data: unknown,
  layer: Record<string, unknown>,
  count: number,
  place: string,
): number[] {
  const cells =
    typeof data !== 'string'
      ? listAt(data, place)
      : layer.encoding === 'base64'
        ? fromBase64(data, textOf(layer.compression), count, place)
        : data.trim().replace(/,$/, '').split(',');
  return cells
    .map((cell) => numberAt(cell, `each cell of ${place}`))
    .map((gid) => (gid & TILE_BITS ? gid : 0));
}
