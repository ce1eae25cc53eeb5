import type { PixelSize } from '@lairsmith/core';
import { badAsset, LIMITS } from '@lairsmith/packs';
import { convertIndexedToRgb, decode, encode } from 'fast-png';
import { ImportError } from '../result.ts';

/** Gives a PNG by its path from the imported file's folder. It is asked for no other sort of file. */
export type ReadPicture = (path: string) => Promise<Uint8Array | undefined>;

/** A sound PNG. */
export interface Picture extends PixelSize {
  bytes: Uint8Array;
}

/** No graphics card takes a longer side. */
const LONGEST_SIDE = 16_384;
const MOST_DECODED_PIXELS = 4096 ** 2;

/** Reads a picture that an imported file names, or throws why it cannot be used. */
export async function pictureAt(path: string, read: ReadPicture | undefined): Promise<Picture> {
  const refusal = (why: string) => new ImportError(`The image "${path}" ${why}`);
  if (!/\.png$/i.test(path)) throw refusal('is not a PNG. Save it as one, and use that.');
  const bytes = await read?.(path).catch((error: Error) => {
    throw refusal(`cannot be read: ${error.message}`);
  });
  if (!bytes) throw refusal('is missing.');
  if (bytes.length > LIMITS.fileBytes) throw refusal(`is larger than ${LIMITS.fileBytes / 2 ** 20} MiB.`);
  const fault = badAsset('', path, bytes);
  if (fault) throw new ImportError(`The image ${fault.message}`);
  // A PNG starts with its size, at these bytes.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width = 0, height = 0] = bytes.length < 24 ? [] : [view.getUint32(16), view.getUint32(20)];
  if (width === 0 || height === 0) throw refusal('is damaged. It has no size.');
  if (Math.max(width, height) > LONGEST_SIDE) throw refusal(`has a side of over ${LONGEST_SIDE} pixels.`);
  return { bytes, width, height };
}

/** A picture in which one color, given as `rrggbb`, is transparent. Nothing, if that cannot be done to it. */
export function withColorClear({ bytes, width, height }: Picture, color: string): Picture | undefined {
  if (width * height > MOST_DECODED_PIXELS) return undefined;
  try {
    const png = decode(bytes);
    if (!png.palette && png.depth < 8) return undefined;
    const samples = png.palette ? convertIndexedToRgb(png) : png.data;
    const [channels, shift] = [samples.length / (width * height), png.depth === 16 ? 8 : 0];
    const [data, wanted] = [new Uint8Array(4 * width * height), Number.parseInt(color, 16)];
    for (let pixel = 0; pixel < width * height; pixel++) {
      const sample = (channel: number) => samples[pixel * channels + channel]! >> shift;
      const [red, green, blue] =
        channels < 3 ? [sample(0), sample(0), sample(0)] : [sample(0), sample(1), sample(2)];
      const alpha = channels % 2 === 0 ? sample(channels - 1) : 255;
      if (((red << 16) | (green << 8) | blue) !== wanted) data.set([red, green, blue, alpha], 4 * pixel);
    }
    return { bytes: encode({ width, height, data }), width, height };
  } catch {
    return undefined;
  }
}
