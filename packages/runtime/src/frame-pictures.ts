// Frames of sheets as small canvases, which draw far faster than an SVG and have no neighbor to bleed in.
import { framePlaceOf, frameSizeOf } from '@lairsmith/core';
import { isVector, sizeOfImage, type Sheet } from './sprite-book.ts';

/** A picture is first flipped along its diagonal, then left to right, then top to bottom. */
export const FLIPS = { x: 1, y: 2, diagonal: 4 } as const;

/** Pixel art that is shrunk below this would lose whole lines, and so is blended. */
const LEAST_HARD_SCALE = 0.75;
const LONGEST_SIDE = 2048;
/** A sheet's pictures are forgotten past this many pixels, so that zooming does not fill the memory. */
const MOST_PIXELS = 8e6;
/** What a canvas costs beside its pixels, in pixels. */
const OVERHEAD = 1000;

/** Makes a canvas to paint on once and draw from often. */
export function blankCanvas(
  width: number,
  height: number,
  willReadFrequently = false,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently });
  if (!context) throw new Error('This browser has no 2D canvas.');
  return context;
}

/** Paints one frame of a sheet into a rectangle. */
export function paintFrame(
  context: CanvasRenderingContext2D,
  { sprite, image }: Sheet,
  frame: number,
  width: number,
  height: number,
): void {
  const picture = sizeOfImage(image);
  const [size, place] = [frameSizeOf(sprite, picture), framePlaceOf(sprite, picture, frame)];
  const [across, down] = [width / size.width, height / size.height];
  const target = [place.left * across, place.top * down, place.width * across, place.height * down] as const;
  if (place.width === 0 || place.height === 0) return;
  context.save();
  context.imageSmoothingEnabled = !sprite.pixelated || across < LEAST_HARD_SCALE;
  if (isVector(sprite)) {
    // The whole sheet under a clip: browsers disagree on source rectangles of an SVG with no size.
    context.beginPath();
    context.rect(...target);
    context.clip();
    const [left, top] = [(place.left - place.x) * across, (place.top - place.y) * down];
    context.drawImage(image, left, top, picture.width * across, picture.height * down);
  } else {
    // Scaling reads past a source rectangle, so the frame is cut out first.
    const cut = blankCanvas(Math.ceil(place.width), Math.ceil(place.height), true);
    cut.drawImage(
      image,
      place.x,
      place.y,
      place.width,
      place.height,
      0,
      0,
      cut.canvas.width,
      cut.canvas.height,
    );
    context.imageSmoothingQuality = across < 1 ? 'high' : 'low';
    context.drawImage(cut.canvas, ...target);
  }
  context.restore();
}

/** A frame of a sheet, or a block of frames from that one on. */
export interface Block {
  sheet: Sheet;
  frame: number;
  /** A sum of `FLIPS`. */
  flips?: number;
  columns?: number;
  rows?: number;
}

function paintBlock(context: CanvasRenderingContext2D, block: Block): CanvasRenderingContext2D {
  const { sheet, frame, flips = 0, columns = 1, rows = 1 } = block;
  let { width, height } = context.canvas;
  if (flips & FLIPS.x) context.transform(-1, 0, 0, 1, width, 0);
  if (flips & FLIPS.y) context.transform(1, 0, 0, -1, 0, height);
  if (flips & FLIPS.diagonal) {
    context.transform(0, 1, 1, 0, 0, 0);
    [width, height] = [height, width];
  }
  for (let y = 0; y < rows; y++)
    for (let x = 0; x < columns; x++) {
      const [left, top] = [Math.round((x * width) / columns), Math.round((y * height) / rows)];
      const [right, bottom] = [
        Math.round(((x + 1) * width) / columns),
        Math.round(((y + 1) * height) / rows),
      ];
      context.translate(left, top);
      paintFrame(context, sheet, frame + y * sheet.sprite.columns + x, right - left, bottom - top);
      context.translate(-left, -top);
    }
  return context;
}

function cached<Made>(make: (block: Block, width: number, height: number) => Made) {
  const bySheet = new WeakMap<Sheet, { made: Map<number | string, Made>; pixels: number }>();
  return (block: Block, wantedWidth: number, wantedHeight: number): Made => {
    const { sheet, frame, flips = 0, columns = 1, rows = 1 } = block;
    const width = Math.max(1, Math.min(LONGEST_SIDE, wantedWidth));
    const height = Math.max(1, Math.min(LONGEST_SIDE, wantedHeight));
    // A number, since it is asked for each cell.
    const single = ((width * 2 * LONGEST_SIDE + height) * 8 + flips) * 2 ** 20 + frame;
    const key = columns * rows === 1 ? single : `${single} ${columns} ${rows}`;
    let cache = bySheet.get(sheet);
    const known = cache?.made.get(key);
    if (known) return known;
    if (!cache || cache.pixels > MOST_PIXELS) bySheet.set(sheet, (cache = { made: new Map(), pixels: 0 }));
    const made = make(block, width, height);
    cache.made.set(key, made);
    cache.pixels += width * height + OVERHEAD;
    return made;
  };
}

/** A block as a canvas of a size in whole pixels, or smaller if that is huge. */
export const blockPicture = cached(
  (block, width, height) => paintBlock(blankCanvas(width, height), block).canvas,
);

/** The pixels of that picture, row by row. */
export const blockPixels = cached((block, width, height) => {
  const { data } = paintBlock(blankCanvas(width, height, true), block).getImageData(0, 0, width, height);
  return new Uint32Array(data.buffer);
});
