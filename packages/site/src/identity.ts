import type { Manifest } from '@lairsmith/packs';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The id that a site's storage goes by, and whether somebody chose it. */
export interface SiteId {
  id: string;
  chosen: boolean;
}

/** The same for every version of the same packs, and for no others. */
export function defaultId(own: readonly Pick<Manifest, 'id' | 'authors'>[]): string {
  const packs = own.map(({ id, authors }) => `${id} ${authors?.[0] ?? ''}`).toSorted();
  const hash = bytesToHex(sha256(utf8ToBytes(packs.join('\n')))).slice(0, 8);
  return `${packs[0]?.split(' ')[0] ?? 'lairsmith'}-${hash}`;
}

/** Whether a name can be a site's id. */
export const isSiteId = (id: string): boolean => /^[\w.-]+$/.test(id);

/** The id in a built page, if it has one. */
export function idIn(page: string): SiteId | undefined {
  const [, id, chosen] = /<lairsmith-\w+ site="([\w.-]+)"( data-chosen)?/.exec(page) ?? [];
  return id === undefined ? undefined : { id, chosen: chosen !== undefined };
}
