// Where a stamp lies, and what it shows.
import { animationOf, frameCountOf, frameOf } from '@lairsmith/core';
import type { DecorationLayer, DecorationStamp } from '@lairsmith/packs';
import { blockPicture, FLIPS } from '../frame-pictures.ts';
import type { Sheet } from '../sprite-book.ts';
import type { Box } from './boxes.ts';

/** A stamp's rectangle in the layout's pixels, by its center. `angle` is in radians. */
export interface StampShape {
  x: number;
  y: number;
  width: number;
  height: number;
  angle: number;
}

/** Where a stamp of a layer lies. Without its sheet, its frames are taken to be square. */
export function shapeOfStamp(
  stamp: DecorationStamp,
  { offset, cellSize }: DecorationLayer,
  tileSize: number,
  sheet: Sheet | undefined,
): StampShape {
  const { columns = 1, rows = 1, rotation = 0 } = stamp;
  const aspect = ((sheet?.aspect ?? 1) * rows) / columns;
  const usual = (cellSize ?? tileSize) * columns * (sheet?.sprite.scale ?? 1);
  const { width = stamp.height === undefined ? usual : stamp.height / aspect, height = width * aspect } =
    stamp;
  return { x: stamp.x + offset.x, y: stamp.y + offset.y, width, height, angle: (rotation * Math.PI) / 180 };
}

/** The upright box round a shape, and round a circle about its center. */
export function boxOfShape({ x, y, width, height, angle }: StampShape, radius = 0): Box {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const across = Math.max(radius, (width * cos + height * sin) / 2);
  const down = Math.max(radius, (width * sin + height * cos) / 2);
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

const stateOf = ({ frame, animation }: DecorationStamp) =>
  animation ?? (frame === undefined ? 'idle' : undefined);

/** Whether a stamp plays an animation of several frames. */
export function isMoving(stamp: DecorationStamp, { sprite }: Sheet): boolean {
  const state = stateOf(stamp);
  return state !== undefined && animationOf(sprite, state).frames.length > 1;
}

/** The frame that a stamp shows at a time. */
export function frameOfStamp(stamp: DecorationStamp, { sprite }: Sheet, seconds: number): number {
  const state = stateOf(stamp);
  return state === undefined ? (stamp.frame ?? 0) : frameOf(sprite, state, seconds);
}

/** Paints a stamp, at so many device pixels to one of the layout. */
export function paintStamp(
  context: CanvasRenderingContext2D,
  { stamp, sheet, shape }: { stamp: DecorationStamp; sheet: Sheet; shape: StampShape },
  density: number,
  seconds: number,
): void {
  const { columns, rows, flipX, flipY } = stamp;
  const frame = frameOfStamp(stamp, sheet, seconds);
  const [width, height] = [Math.round(shape.width * density), Math.round(shape.height * density)];
  if (frame >= frameCountOf(sheet.sprite) || width * height === 0) return;
  const flips = (flipX ? FLIPS.x : 0) + (flipY ? FLIPS.y : 0);
  // Upright or on its side, its corners lie on whole pixels and it is not blurred.
  const isOnSide = Math.abs(Math.sin(shape.angle)) > Math.SQRT1_2;
  const [across, down] = isOnSide ? [height / 2, width / 2] : [width / 2, height / 2];
  context.save();
  context.translate(
    Math.round(shape.x * density - across) + across,
    Math.round(shape.y * density - down) + down,
  );
  context.rotate(shape.angle);
  context.imageSmoothingEnabled = !sheet.sprite.pixelated;
  const picture = blockPicture({ sheet, frame, flips, columns, rows }, width, height);
  context.drawImage(picture, -width / 2, -height / 2, width, height);
  context.restore();
}
