import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { solve } from '@lairsmith/catalog';
import { isInRange, writeZip, type Manifest, type PackSource } from '@lairsmith/packs';
import gt from 'semver/functions/gt.js';
import validRange from 'semver/ranges/valid.js';
import { describeConflict } from '../conflicts.ts';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { printable } from '../report.ts';
import { readSource } from '../sources.ts';
import { download } from './download.ts';
import type { NpmOptions } from './npm.ts';
import { publishedVersions } from './versions.ts';

/** A pack that a folder is to have, or that ships. It has a `zip` if that is yet to be written. */
export interface Choice extends Manifest {
  source: PackSource;
  zip?: Uint8Array;
  /** Why it stays, if the registry has another that was asked for. */
  reasonToKeep?: string;
}

/** Where packs come from, and where they go. */
interface Adding {
  npm: NpmOptions;
  fileOf: (id: string) => string;
  project: Project;
}

/** Why a pack in the folder is not replaced by what the registry has, if it is not. */
function reasonToKeep(present: Choice, { id, version, source }: Choice): string | undefined {
  if (gt(present.version, version)) return `which is newer. To go back, add ${id}@${version}.`;
  if (present.version === version && !isDeepStrictEqual(writeZip(present.source), writeZip(source)))
    return "whose files differ from the registry's. To get those, remove the zip first.";
  return undefined;
}

function remembered<Value>(work: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => known.set(key, known.get(key) ?? work(key)).get(key)!;
}

/** A pack in a range or with a tag, and after it all that it requires. Only what the search comes to is fetched. */
export async function chooseAll(
  asked: string,
  wanted: string,
  { npm, fileOf, project }: Adding,
): Promise<Choice[]> {
  const shipped = (await project.shipped()).flatMap(({ manifest, source }) =>
    manifest ? { ...manifest, source } : [],
  );
  const versionsOf = remembered((id) => publishedVersions(id, npm));
  const fetched = remembered(async (name): Promise<Choice> => {
    const [id = '', range = ''] = name.split('@');
    const { manifest, ...rest } = await download(id, range, npm, project);
    return { ...manifest, ...rest };
  });
  const presentOf = remembered(async (id): Promise<Choice | undefined> => {
    const source = existsSync(fileOf(id)) ? await readSource(fileOf(id)) : undefined;
    const manifest = source && project.manifestOf(source);
    return source && manifest?.id === id ? { ...manifest, source } : undefined;
  });
  const range = validRange(wanted) === null ? '*' : wanted;

  /** A dependency that is there stays if it will do. The pack that was asked for is brought up to date, but never back. */
  async function* offers(id: string, suits: (version: string) => boolean): AsyncGenerator<Choice> {
    const [own, present] = [shipped.find((pack) => pack.id === id), await presentOf(id)];
    if (own && id !== asked) return yield own;
    let isNewEnough: typeof suits = () => true;
    if (id === asked) {
      const newest = await fetched(`${id}@${wanted === '*' ? 'latest' : wanted}`);
      const mayStay = present !== undefined && isInRange(present.version, range);
      const reason = mayStay ? reasonToKeep(present, newest) : undefined;
      yield reason ? { ...present!, reasonToKeep: reason } : newest;
      if (range !== wanted) return;
      isNewEnough = (version) => version !== newest.version && !(mayStay && gt(present.version, version));
    } else if (present) yield present;
    for (const version of await versionsOf(id))
      if (suits(version) && isNewEnough(version)) yield await fetched(`${id}@${version}`);
  }

  const solution = await solve(new Map([[asked, range]]), offers);
  if ('conflict' in solution)
    throw new CommandError(printable(`Could not add ${asked}. ${describeConflict(solution.conflict)}`), 1);
  return solution.chosen.filter((choice) => !shipped.includes(choice));
}
