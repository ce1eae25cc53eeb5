// Small pictures and sheets, made from a rule for each pixel.
import { encode } from 'fast-png';

/** A PNG whose pixels a function gives as red, green, blue and alpha. */
export function png(width, height, colorAt = (x, y) => [x, y, 0, 255]) {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    colorAt(at % width, Math.floor(at / width)),
  );
  return encode({ width, height, data: Uint8Array.from(pixels.flat()) });
}

/** Aseprite's JSON for frames of one size at some corners. */
export const aseprite = (image, side, corners, frameTags = [], more = () => ({})) => ({
  frames: corners.map(([x, y], index) => ({
    frame: { x, y, w: side, h: side },
    rotated: false,
    spriteSourceSize: { x: 0, y: 0, w: side, h: side },
    sourceSize: { w: side, h: side },
    duration: 100,
    ...more(index),
  })),
  meta: { image, frameTags },
});
