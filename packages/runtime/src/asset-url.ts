import { toBase64 } from '@lairsmith/packs';

const urls = new WeakMap<Uint8Array, string>();

/**
 * An address for a pack's picture. It is `data:` and not `blob:`, because a blob opened in a tab would
 * run a stranger's SVG in the game's own origin.
 */
export function pictureUrl(assets: ReadonlyMap<string, Uint8Array>, key: string): string | undefined {
  const bytes = assets.get(key);
  if (!bytes) return undefined;
  const type = /\.svg$/i.test(key) ? 'image/svg+xml' : 'image/png';
  const url = urls.get(bytes) ?? `data:${type};base64,${toBase64(bytes)}`;
  urls.set(bytes, url);
  return url;
}
