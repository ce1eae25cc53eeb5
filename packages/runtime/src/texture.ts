// A sheet as Excalibur's image, and its frames as Excalibur's sprites.
import { framePlaceOf, frameSizeOf, type FramePlace } from '@lairsmith/core';
import { ImageFiltering, ImageSource, Sprite, type ExcaliburGraphicsContext } from 'excalibur';
import { isVector, sizeOfImage, type Sheet } from './sprite-book.ts';

/** An SVG is painted once, this many times its own size, so that it stays sharp when it is drawn large. */
const SVG_DENSITY = 2;
const LONGEST_SIDE = 4096;

/** A sprite that is ready to draw. */
export interface Texture {
  sheet: Sheet;
  source: ImageSource;
}

/** Makes Excalibur's image of a sheet. */
export async function sourceOf({ image, sprite }: Sheet): Promise<ImageSource> {
  const filtering = sprite.pixelated ? ImageFiltering.Pixel : ImageFiltering.Blended;
  const bitmap = new Image();
  bitmap.src = image.src;
  if (isVector(sprite)) {
    const density = Math.min(SVG_DENSITY, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [
      Math.ceil(image.naturalWidth * density),
      Math.ceil(image.naturalHeight * density),
    ];
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    bitmap.src = canvas.toDataURL();
  }
  await bitmap.decode();
  return ImageSource.fromHtmlImageElement(bitmap, { filtering });
}

/** A sprite whose picture may fill only a part of it, and which keeps pixel art hard on a 2D canvas too. */
export class PackSprite extends Sprite {
  /** Where its picture lies, in shares of its size. */
  part: Omit<FramePlace, 'x' | 'y'> = { left: 0, top: 0, width: 1, height: 1 };

  override _drawImage(context: ExcaliburGraphicsContext, x: number, y: number): void {
    const { image, sourceView: view, destSize: size, part } = this;
    const { smoothing } = context;
    if (part.width * part.height === 0) return;
    if (image.filtering === ImageFiltering.Pixel) context.smoothing = false;
    const [left, top] = [x + part.left * size.width, y + part.top * size.height];
    const [width, height] = [part.width * size.width, part.height * size.height];
    context.drawImage(image.image, view.x, view.y, view.width, view.height, left, top, width, height);
    context.smoothing = smoothing;
  }

  override clone(): Sprite {
    const { image, sourceView, destSize, part } = this;
    const options = { image, sourceView: { ...sourceView }, destSize: { ...destSize } };
    return Object.assign(new PackSprite({ ...options, ...this.cloneGraphicOptions() }), { part });
  }
}

/** Makes a sprite show one frame of a sheet, at the size that its definition gives. */
export function showFrame(
  target: PackSprite,
  { sheet: { sprite, image }, source }: Texture,
  frame: number,
): void {
  const picture = sizeOfImage(image);
  const size = frameSizeOf(sprite, picture);
  const { x, y, width, height, left, top } = framePlaceOf(sprite, picture, frame);
  const [across, down] = [source.width / picture.width, source.height / picture.height];
  target.image = source;
  target.sourceView = { x: x * across, y: y * down, width: width * across, height: height * down };
  target.part = {
    left: left / size.width,
    top: top / size.height,
    width: width / size.width,
    height: height / size.height,
  };
  target.width = size.width * sprite.scale * Math.abs(target.scale.x);
  target.height = size.height * sprite.scale * Math.abs(target.scale.y);
}
