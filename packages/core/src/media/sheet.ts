// Where a frame is in its picture. All that draws a sprite asks here.
export { frameCountOf } from '@lairsmith/packs';

/** A size in pixels. */
export interface PixelSize {
  width: number;
  height: number;
}

/** A piece of a picture, and how far it lies from the left and the top of its untrimmed frame. */
export interface FramePlace extends PixelSize {
  x: number;
  y: number;
  left: number;
  top: number;
}

/** The fields of a sprite that cut its picture into frames. */
export interface Slicing {
  columns: number;
  rows: number;
  margin?: number;
  spacing?: number;
  frameSize?: PixelSize;
  frames?: readonly (Omit<FramePlace, 'left' | 'top'> & Partial<FramePlace>)[];
}

/** The size of a sprite's frames, untrimmed, in the pixels of its picture. */
export function frameSizeOf(sprite: Slicing, picture: PixelSize): PixelSize {
  const { columns, rows, margin = 0, spacing = 0, frameSize, frames } = sprite;
  if (frameSize) return frameSize;
  if (frames)
    return {
      width: frames.reduce((most, { left = 0, width }) => Math.max(most, left + width), 1),
      height: frames.reduce((most, { top = 0, height }) => Math.max(most, top + height), 1),
    };
  const share = (whole: number, count: number) => {
    const left = whole - 2 * margin - (count - 1) * spacing;
    return left > 0 ? left / count : 1;
  };
  return { width: share(picture.width, columns), height: share(picture.height, rows) };
}

/** Where a frame is in a sprite's picture. */
export function framePlaceOf(sprite: Slicing, picture: PixelSize, frame: number): FramePlace {
  const { columns, margin = 0, spacing = 0, frames } = sprite;
  if (frames) return { x: 0, y: 0, width: 0, height: 0, left: 0, top: 0, ...frames[frame] };
  const { width, height } = frameSizeOf(sprite, picture);
  const x = margin + (frame % columns) * (width + spacing);
  const y = margin + Math.floor(frame / columns) * (height + spacing);
  return { x, y, width, height, left: 0, top: 0 };
}

/** Frames of one size in rows, as a designer gives them. */
export interface FrameGrid extends PixelSize {
  margin: number;
  spacing: number;
}

/** How many whole frames fit across and down a picture. As in Tiled, the far edges need no margin. */
export function fittingFrames({ width, height, margin, spacing }: FrameGrid, picture: PixelSize) {
  const count = (whole: number, side: number) => Math.floor((whole - margin + spacing) / (side + spacing));
  return { columns: count(picture.width, width), rows: count(picture.height, height) };
}

/** The fields that cut a picture by a grid, without those that go without saying. */
export function slicingOf(
  grid: FrameGrid,
  picture: PixelSize,
  counts = fittingFrames(grid, picture),
): Slicing {
  const { width, height, margin, spacing } = grid;
  const slicing = { ...counts, ...(margin !== 0 && { margin }), ...(spacing !== 0 && { spacing }) };
  const left = frameSizeOf(slicing, picture);
  return left.width === width && left.height === height
    ? slicing
    : { ...slicing, frameSize: { width, height } };
}

/** The keys of `Slicing`. */
export const SLICING_KEYS = ['columns', 'rows', 'margin', 'spacing', 'frameSize', 'frames'] as const;

/** The most frames across or down a sheet. */
export const MOST_FRAMES_ACROSS = 256;
