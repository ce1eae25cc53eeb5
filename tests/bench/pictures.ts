import { encode } from 'fast-png';

/** A PNG with a speck of noise in every so many pixels. With 1 it cannot be compressed, and takes four bytes a pixel. */
export function noisyPng(width: number, height: number, seed: number, every = 1): Uint8Array {
  const pixels = new Uint32Array(width * height).fill(0xff406080);
  let state = seed + 1;
  for (let at = 0; at < pixels.length; at += every) {
    state ^= state << 13;
    state ^= state >>> 17;
    pixels[at] = state ^= state << 5;
  }
  return encode({ width, height, data: new Uint8Array(pixels.buffer), channels: 4 }, { zlib: { level: 1 } });
}
