import type { Game } from '@lairsmith/host';
import { loadSound } from '../loading.ts';
import { readSource, withShipped } from '../sources.ts';

/** Loads packs soundly, along with the shipped game that a campaign belongs to, and any that `others` names. */
export async function loadFor(
  packs: readonly string[],
  campaign: string | undefined,
  others: readonly string[] = [],
): Promise<Game> {
  const wanted = [...(packs.length === 0 ? ['base'] : []), ...(campaign?.split(':', 1) ?? []), ...others];
  return loadSound(await withShipped(await Promise.all(packs.map(readSource)), wanted));
}
