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

/** The zip in a link's fragment, if it holds one. A garbled one comes back empty, for the loader to refuse. */
export function sharedZip(fragment: string): Uint8Array | undefined {
  if (!fragment.startsWith(MARK)) return undefined;
  try {
    return fromBase64(fragment.slice(MARK.length));
  } catch {
    return new Uint8Array();
  }
}
