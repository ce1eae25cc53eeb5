import type { Project } from '@lairsmith/cli';
import { asLair, type Game } from '@lair/host';

/** Loads packs or fails, along with the shipped game that a campaign belongs to, and any that `others` names. */
export async function loadFor(
  project: Project,
  packs: readonly string[],
  campaign: string | undefined,
  others: readonly string[] = [],
): Promise<Game> {
  const wanted = [
    ...(packs.length === 0 ? await project.usualIds() : []),
    ...(campaign?.split(':', 1) ?? []),
    ...others,
  ];
  return asLair(await project.loadOrFail(await project.withShipped(await project.read(packs), wanted)));
}
