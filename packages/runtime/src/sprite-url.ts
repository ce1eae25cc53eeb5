import { frameOf, framePlaceOf, frameSizeOf, type PixelSize, type SpriteDefinition } from '@lairsmith/core';
import { pictureUrl } from './asset-url.ts';
import { blankCanvas } from './frame-pictures.ts';
import { isVector } from './sprite-book.ts';

const ICON_SIDE = 64;
const PNG_HEADER_END = 24;

/** An icon holds its whole sheet up to this size. From a larger PNG its frame is cut out and made small, which takes a moment. */
const MOST_EMBEDDED_BYTES = 32_000;
const LONGEST_CUT = 256;

interface Media {
  content: { sprites: Readonly<Record<string, SpriteDefinition>> };
  assets: ReadonlyMap<string, Uint8Array>;
}

type Rectangle = PixelSize & { x: number; y: number };

const icons = new WeakMap<SpriteDefinition, { bytes: Uint8Array; url: string | Promise<string> }>();
/** Only while they are decoded, for the icons that are asked for together. */
const decoding = new Map<Uint8Array, Promise<ImageBitmap>>();

/** The size that the head of a sprite's picture gives, which needs no decoding. */
function declaredSize(sprite: SpriteDefinition, bytes: Uint8Array): PixelSize | undefined {
  if (!isVector(sprite)) {
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    return bytes.length < PNG_HEADER_END
      ? undefined
      : { width: header.getUint32(16), height: header.getUint32(20) };
  }
  const [root = ''] = /<svg\s[^>]*/.exec(new TextDecoder().decode(bytes)) ?? [];
  const [width, height] = ['width', 'height'].map((name) =>
    Number(new RegExp(`\\s${name}=["']([\\d.]+)(?:px)?["']`).exec(root)?.[1]),
  );
  return width && height ? { width, height } : undefined;
}

/** The address of a part of a PNG. A damaged one gives an empty picture. */
async function cutOut(
  bytes: Uint8Array,
  { x, y, width, height }: Rectangle,
  isHard: boolean,
): Promise<string> {
  if (!decoding.has(bytes))
    decoding.set(bytes, createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])));
  const sheet = await decoding.get(bytes)!.catch(() => undefined);
  decoding.delete(bytes);
  const scale = Math.min(1, LONGEST_CUT / Math.max(width, height));
  const context = blankCanvas(Math.ceil(width * scale), Math.ceil(height * scale), true);
  context.imageSmoothingEnabled = !isHard;
  if (sheet) context.drawImage(sheet, x, y, width, height, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas.toDataURL();
}

function iconOf(sprite: SpriteDefinition, assets: Media['assets']): string | Promise<string> {
  const { columns, rows, pixelated, tiling, variants, pieces } = sprite;
  const bytes = assets.get(sprite.image)!;
  const isEmbedded = isVector(sprite) || bytes.length <= MOST_EMBEDDED_BYTES;
  if (columns * rows === 1 && !(pixelated || sprite.frames || sprite.frameSize || sprite.margin))
    return isEmbedded
      ? pictureUrl(assets, sprite.image)!
      : cutOut(bytes, { ...declaredSize(sprite, bytes)!, x: 0, y: 0 }, false);
  const first = { single: undefined, vary: variants?.[0]?.frame, join: pieces?.[0] }[tiling];
  const picture = declaredSize(sprite, bytes) ?? { width: columns, height: rows };
  const size = frameSizeOf(sprite, picture);
  const place = framePlaceOf(sprite, picture, first ?? frameOf(sprite, 'idle', 0));
  /** The icon, from a picture of some part of the sheet that has the frame in it. */
  const framed = (url: string, part: Rectangle) => {
    const { x, y, width, height, left, top } = place;
    const svg =
      `<svg xmlns="http://www.w3.org/2000/svg" width="${ICON_SIDE}" height="${ICON_SIDE}" viewBox="0 0 ${size.width} ${size.height}">` +
      `<svg x="${left}" y="${top}" width="${width}" height="${height}" viewBox="${x - part.x} ${y - part.y} ${width} ${height}">` +
      `<image href="${url}" width="${part.width}" height="${part.height}" preserveAspectRatio="none"${pixelated ? ' style="image-rendering:pixelated"' : ''}/></svg></svg>`;
    return `data:image/svg+xml;base64,${btoa(svg)}`;
  };
  return isEmbedded
    ? framed(pictureUrl(assets, sprite.image)!, { ...picture, x: 0, y: 0 })
    : cutOut(bytes, place, pixelated).then((url) => framed(url, place));
}

/** The address of a sprite's first frame, for an `<img>`, now or soon; nothing if there is no such sprite. */
export function spriteIcon(
  { content, assets }: Media,
  id: string | undefined,
): string | Promise<string> | undefined {
  const sprite = id === undefined ? undefined : content.sprites[id];
  const bytes = sprite && assets.get(sprite.image);
  if (!bytes) return undefined;
  const known = icons.get(sprite);
  if (known?.bytes === bytes) return known.url;
  const icon = { bytes, url: iconOf(sprite, assets) };
  if (typeof icon.url !== 'string') icon.url = icon.url.then((url) => (icon.url = url));
  icons.set(sprite, icon);
  return icon.url;
}

/** That address if it is ready, for what is drawn again and again. */
export function spriteUrl(media: Media, id: string | undefined): string | undefined {
  const icon = spriteIcon(media, id);
  return typeof icon === 'string' ? icon : undefined;
}
