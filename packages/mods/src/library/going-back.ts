import { solve, type Release } from '@lairsmith/catalog';
import type { Mod } from './library.ts';
import type { ModSession } from './mod-session.ts';
import { addedReport } from './report.ts';

/** A mod as the `earlier` of what is to take its place. */
export const asEarlier = (
  { manifests }: ModSession,
  { id, zip, isEdited = false }: Mod,
): NonNullable<Mod['earlier']> => ({
  version: manifests.get(id)?.version ?? '',
  zip,
  isEdited,
});

/** Takes a mod back to its `earlier`, along with any others that must go back for all to load. */
export async function goBack(session: ModSession, mod: Mod): Promise<void> {
  const { profile, packs, manifests, game } = session;
  const offers = (id: string): (Release & { of?: Mod })[] => {
    const own = profile.mods.find((other) => other.id === id && other.enabled);
    const earlier = own?.earlier && packs.manifestOf(own.earlier.zip, `earlier ${id}`);
    const now = own ? manifests.get(id) : packs.plain.packs.find((pack) => pack.id === id)?.manifest;
    return [id === mod.id ? [] : (now ?? []), earlier ? { ...earlier, of: own } : []].flat();
  };
  const solution = await solve(new Map([mod, ...game.packs].map(({ id }) => [id, '*'])), offers);
  const leaving = 'chosen' in solution ? solution.chosen.flatMap(({ of }) => of ?? []) : [mod];
  // A player's own edits are in no catalog, so the way to them stays open.
  const mods = leaving.map((old): Mod => {
    const { zip, isEdited = false } = old.earlier!;
    return { ...old, zip, isEdited, earlier: old.isEdited ? asEarlier(session, old) : undefined };
  });
  const reports = leaving.map(({ id, earlier }) => {
    const { texts, version } = manifests.get(id) ?? {};
    return addedReport({ name: texts?.name ?? id, old: version, version: earlier!.version });
  });
  return session.install(mods, reports);
}
