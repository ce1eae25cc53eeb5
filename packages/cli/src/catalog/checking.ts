import { byPreference, CATALOG_LIMITS, solve } from '@lairsmith/catalog';
import { loadContent } from '@lairsmith/core';
import { badAsset, createLoadCache, writeZip, type Manifest, type PackSource } from '@lairsmith/packs';
import { describeConflict } from '../conflicts.ts';
import type { Project } from '../project.ts';
import { formatDiagnostics } from '../report.ts';
import { sha256Of } from './gathering.ts';

/** A version of a pack, with its files. */
export interface Packed extends Manifest {
  source: PackSource;
}

function pictureFault({ id, picture, source }: Packed): string | undefined {
  const bytes = picture === undefined ? undefined : source.files.get(picture);
  if (picture !== undefined && !bytes)
    return `Its "picture" is ${JSON.stringify(picture)}, which it does not hold.`;
  if (bytes && bytes.length > CATALOG_LIMITS.picture)
    return `Its "picture" is larger than ${CATALOG_LIMITS.picture / 1024} KiB.`;
  return bytes && badAsset(id, picture!, bytes)?.message;
}

function rangeFault({ requires, optional, incompatible }: Packed): string | undefined {
  const isLong = (ranges: object) =>
    Object.values(ranges).some(({ length }: string) => length > CATALOG_LIMITS.range);
  return [requires, optional, incompatible].some(isLong)
    ? `It has a range of versions that is longer than ${CATALOG_LIMITS.range} characters.`
    : undefined;
}

/** The packs that load, each with versions of those that it requires that load too. The rest are refused. */
export async function checkedPacks(
  sources: readonly PackSource[],
  project: Project,
  refuse: (reason: string) => void,
): Promise<Packed[]> {
  const cache = createLoadCache();
  const load = (packs: readonly PackSource[]) => loadContent(project.game, packs, cache);
  const shipped = await project.shipped();
  const byId = new Map<string, Packed[]>();
  for (const source of sources) {
    const manifest = project.manifestOf(source);
    const others = byId.get(manifest?.id ?? '') ?? [];
    const twin = others.find(({ version }) => version === manifest?.version);
    if (!manifest) refuse(`${source.label}: It cannot be read.\n${formatDiagnostics(await load([source]))}`);
    else if (shipped.some(({ id }) => id === manifest.id))
      refuse(`${source.label}: The pack "${manifest.id}" ships with the game.`);
    else if (!twin)
      byId.set(
        manifest.id,
        [...others, { ...manifest, source }].sort((a, b) => byPreference(a.version, b.version)),
      );
    else if (sha256Of(writeZip(twin.source)) !== sha256Of(writeZip(source)))
      refuse(`${source.label}: ${twin.source.label} is ${twin.id} ${twin.version} too, with other files.`);
  }
  const own = shipped.flatMap(({ manifest, source }) => (manifest ? { ...manifest, source } : []));
  const offers = (id: string) => byId.get(id) ?? own.filter((pack) => pack.id === id);
  const drop = (pack: Packed, reason: string) => {
    byId.set(
      pack.id,
      offers(pack.id).filter((other) => other !== pack),
    );
    refuse(`${pack.id} ${pack.version}: ${reason}`);
  };

  /** What each passed with. It is checked again if one of those is dropped later. */
  const passed = new Map<Packed, Packed[]>();
  const isDropped = (pack: Packed) => !offers(pack.id).includes(pack);
  const isUnchecked = (pack: Packed) => passed.get(pack)?.some(isDropped) ?? true;

  async function check(pack: Packed): Promise<void> {
    const fault = pictureFault(pack) ?? rangeFault(pack);
    if (fault) return drop(pack, fault);
    const solution = await solve(new Map([[pack.id, '*']]), (id) => (id === pack.id ? [pack] : offers(id)));
    if ('conflict' in solution) return drop(pack, describeConflict(solution.conflict));
    const needed = solution.chosen.filter((other) => other !== pack && !own.includes(other));
    // Those that it needs are judged first, so that it is not blamed for them. In a ring, one must go first.
    passed.set(pack, []);
    for (const other of needed) if (!isDropped(other) && isUnchecked(other)) await check(other);
    if (needed.some(isDropped)) return check(pack);
    const loaded = await load(solution.chosen.toReversed().map(({ source }) => source));
    if (loaded.dropped.length > 0) drop(pack, `It has errors.\n${formatDiagnostics(loaded)}`);
    else passed.set(pack, needed);
  }

  const all = () => [...byId.values()].flat();
  for (let left = all(); left.length > 0; left = all().filter(isUnchecked))
    for (const pack of left) if (!isDropped(pack) && isUnchecked(pack)) await check(pack);
  return all();
}
