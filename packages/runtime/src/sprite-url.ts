import { frameOf, framePlaceOf, frameSizeOf, type PixelSize, type SpriteDefinition } from '@lairsmith/core';
import { pictureUrl } from './asset-url.ts';
import { isVector } from './sprite-book.ts';

const ICON_SIDE = 64;
const PNG_HEADER_END = 24;

const cut = new WeakMap<object, { sheet: string; url: string }>();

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

/** The address of a sprite's first frame, for an `<img>`; nothing if there is no such sprite. */
export function spriteUrl(
  game: {
    content: { sprites: Readonly<Record<string, SpriteDefinition>> };
    assets: ReadonlyMap<string, Uint8Array>;
  },
  id: string | undefined,
): string | undefined {
  const sprite = id === undefined ? undefined : game.content.sprites[id];
  const sheet = sprite && pictureUrl(game.assets, sprite.image);
  if (!sprite || !sheet) return sheet;
  const { columns, rows, pixelated, tiling, variants, pieces } = sprite;
  if (columns * rows === 1 && !(pixelated || sprite.frames || sprite.frameSize || sprite.margin))
    return sheet;
  const known = cut.get(sprite);
  if (known?.sheet === sheet) return known.url;
  const first = { single: undefined, vary: variants?.[0]?.frame, join: pieces?.[0] }[tiling];
  const picture = declaredSize(sprite, game.assets.get(sprite.image)!) ?? { width: columns, height: rows };
  const size = frameSizeOf(sprite, picture);
  const { x, y, width, height, left, top } = framePlaceOf(
    sprite,
    picture,
    first ?? frameOf(sprite, 'idle', 0),
  );
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${ICON_SIDE}" height="${ICON_SIDE}" viewBox="0 0 ${size.width} ${size.height}">` +
    `<svg x="${left}" y="${top}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">` +
    `<image href="${sheet}" width="${picture.width}" height="${picture.height}" preserveAspectRatio="none"${pixelated ? ' style="image-rendering:pixelated"' : ''}/></svg></svg>`;
  const url = `data:image/svg+xml;base64,${btoa(svg)}`;
  cut.set(sprite, { sheet, url });
  return url;
}
