import { frameOf, type SpriteDefinition } from '@lairsmith/core';
import { pictureUrl } from './asset-url.ts';

const cut = new WeakMap<object, { sheet: string; url: string }>();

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
  if (!sprite || !sheet || sprite.columns * sprite.rows === 1) return sheet;
  const known = cut.get(sprite);
  if (known?.sheet === sheet) return known.url;
  const { columns, rows, pixelated } = sprite;
  const frame = frameOf(sprite, 'idle', 0);
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="${frame % columns} ${Math.floor(frame / columns)} 1 1">` +
    `<image href="${sheet}" width="${columns}" height="${rows}" preserveAspectRatio="none"${pixelated ? ' style="image-rendering:pixelated"' : ''}/></svg>`;
  const url = `data:image/svg+xml;base64,${btoa(svg)}`;
  cut.set(sprite, { sheet, url });
  return url;
}
