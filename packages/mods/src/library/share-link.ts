import { fromBase64, toBase64 } from '@lairsmith/packs';

const MARK = '#pack=';
/** Longer links are cut by chat programs and mail. */
const MAX_LINK = 8000;

/** A link that opens the game at `page` with a zipped pack, or nothing if the pack is too large for one. */
export function shareLink(page: string, zip: Uint8Array): string | undefined {
  if (zip.length > MAX_LINK) return undefined;
  const { origin, pathname } = new URL(page);
  const data = toBase64(zip).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = origin + pathname + MARK + data;
  return link.length <= MAX_LINK ? link : undefined;
}

/** A link that opens the game at `page` on a pack of its catalogs. */
export function catalogLink(page: string, id: string): string {
  const { origin, pathname } = new URL(page);
  return `${origin}${pathname}#mod=${id}`;
}

/** The catalog's pack that a link's fragment names, if it names one: `#mod=frost` or `#mod=frost@1.2.0`. */
export function linkedPack(fragment: string): { id: string; version: string | undefined } | undefined {
  const [, id, version] = /^#mod=([a-z][a-z0-9_-]*)(?:(?:@|%40)([\w.+-]+))?$/.exec(fragment) ?? [];
  return id === undefined ? undefined : { id, version };
}

/** The zip in a link's fragment, if it holds one. A garbled one comes back empty, for the loader to refuse. */
export function sharedZip(fragment: string): Uint8Array | undefined {
  if (!fragment.startsWith(MARK)) return undefined;
  try {
    return fromBase64(fragment.slice(MARK.length));
  } catch {
    return new Uint8Array();
  }
}
