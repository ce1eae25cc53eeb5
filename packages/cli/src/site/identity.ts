import { createHash } from 'node:crypto';
import type { Manifest } from '@lairsmith/packs';
import { CommandError } from '../errors.ts';

/** The id that a site's storage goes by, and whether somebody chose it. */
export interface SiteId {
  id: string;
  chosen: boolean;
}

/** The same for every version of the same packs, and for no others. */
export function defaultId(own: readonly Manifest[]): string {
  const packs = own.map(({ id, authors }) => `${id} ${authors?.[0] ?? ''}`).toSorted();
  const hash = createHash('sha256').update(packs.join('\n')).digest('hex').slice(0, 8);
  return `${packs[0]?.split(' ')[0] ?? 'lairsmith'}-${hash}`;
}

/** Checks an id that was given by hand. */
export function chosenId(id: string): SiteId {
  if (/^[\w.-]+$/.test(id)) return { id, chosen: true };
  throw new CommandError(`--id takes letters, digits, ".", "_" and "-", not ${JSON.stringify(id)}.`);
}

/** The id as attributes of the player's element. */
export const idAttributes = ({ id, chosen }: SiteId): string => `site="${id}"${chosen ? ' data-chosen' : ''}`;

/** The id in a built page, if it has one. */
export function idIn(page: string): SiteId | undefined {
  const [, id, chosen] = /<lairsmith-\w+ site="([\w.-]+)"( data-chosen)?/.exec(page) ?? [];
  return id === undefined ? undefined : { id, chosen: chosen !== undefined };
}
