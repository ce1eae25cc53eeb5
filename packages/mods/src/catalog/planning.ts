// What installing or updating comes to, before anything is fetched.
import { solve, type CatalogRelease, type Conflict, type Release } from '@lairsmith/catalog';
import { isInRange } from '@lairsmith/packs';
import gt from 'semver/functions/gt.js';
import prerelease from 'semver/functions/prerelease.js';
import type { ModSession } from '../library/mod-session.ts';
import type { Catalogs, Entry } from './catalogs.ts';

/** A version of a catalog's pack. */
export interface Download extends CatalogRelease {
  id: string;
  entry: Entry;
}

/** The versions to fetch, and the ids of all the player's mods that are then to be on. */
export interface Plan {
  downloads: Download[];
  needed: string[];
}

const downloadsOf = (entry: Entry | undefined): Download[] =>
  entry?.versions.map((release) => ({ ...release, id: entry.id, entry })) ?? [];

/** A catalog's pack, unless the player has one of that id from another catalog that the game still names. */
function entryFor({ profile }: ModSession, { entries, sources }: Catalogs, id: string): Entry | undefined {
  const from = profile.mods.find((mod) => mod.id === id)?.catalog;
  const source = sources.find(({ folder }) => folder === from);
  return source ? source.entries.find((entry) => entry.id === id) : entries.get(id);
}

/** The shipped packs that no mod has taken the place of. */
const shippedOf = ({ packs, profile }: ModSession): Release[] =>
  packs.plain.packs
    .filter(({ id }) => !profile.mods.some((mod) => mod.id === id && mod.enabled))
    .map(({ manifest }) => manifest);

/** Whether a version works with the packs that the game comes with, which a player cannot update. */
export const suitsGame = (session: ModSession, { requires = {} }: CatalogRelease): boolean =>
  shippedOf(session).every(
    ({ id, version }) => !Object.hasOwn(requires, id) || isInRange(version, requires[id]!),
  );

/** For each of the player's mods that has one, the newest version that suits the game. Only a prerelease leads to another. */
export function updatesOf(session: ModSession, catalogs: Catalogs): Map<string, string> {
  const updates = new Map<string, string>();
  for (const [id, manifest] of session.manifests) {
    const isUpdate = (release: CatalogRelease) =>
      gt(release.version, manifest!.version) &&
      (!prerelease(release.version) || prerelease(manifest!.version)) &&
      suitsGame(session, release);
    const newest = manifest && entryFor(session, catalogs, id)?.versions.find(isUpdate);
    if (newest) updates.set(id, newest.version);
  }
  return updates;
}

/**
 * Plans to have some packs, each in a range. A mod that is there stays as it is if it can, and is otherwise updated
 * along. If nothing keeps them all working, the plan is for the wanted packs alone, and its trial shows who suffers.
 */
export async function planFor(
  session: ModSession,
  catalogs: Catalogs,
  wanted: ReadonlyMap<string, string>,
): Promise<Plan | { conflict: Conflict | undefined }> {
  const shipped = shippedOf(session);
  const isOff = (id: string) => session.profile.mods.some((mod) => mod.id === id && !mod.enabled);
  // A mod that the player switched off is updated, and stays off.
  const idle = [...wanted].flatMap(([id, range]) =>
    isOff(id)
      ? (downloadsOf(entryFor(session, catalogs, id)).find(({ version }) => isInRange(version, range)) ?? [])
      : [],
  );
  const active = [...wanted].filter(([id]) => !isOff(id));
  const offers = (id: string): (Release | Download)[] => {
    const own = shipped.filter((pack) => pack.id === id);
    return own.length > 0
      ? own
      : [session.manifests.get(id) ?? [], downloadsOf(entryFor(session, catalogs, id))].flat();
  };
  const besides = (packs: readonly { id: string }[]) =>
    new Map([...active, ...packs.filter(({ id }) => !wanted.has(id)).map(({ id }) => [id, '*'] as const)]);
  let solution = await solve(besides(session.game.packs), offers);
  if ('conflict' in solution) solution = await solve(besides(shipped), offers);
  if ('conflict' in solution) return solution;
  return {
    downloads: [
      ...solution.chosen.filter((offer): offer is Download => 'entry' in offer).toReversed(),
      ...idle,
    ],
    needed: solution.chosen.filter((offer) => !shipped.includes(offer)).map(({ id }) => id),
  };
}
