const urls = new WeakMap<Uint8Array, string>();

/** Bytes as base64. */
export function toBase64(bytes: Uint8Array): string {
  const chunk = 0x8000;
  let binary = '';
  for (let at = 0; at < bytes.length; at += chunk)
    binary += String.fromCharCode(...bytes.subarray(at, at + chunk));
  return btoa(binary);
}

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
