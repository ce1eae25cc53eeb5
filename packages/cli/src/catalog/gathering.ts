// The packs that a catalog is made of: files, and what a registry has.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Catalog } from '@lairsmith/catalog';
import { readZip, type PackSource } from '@lairsmith/packs';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { download, NotAPack } from '../registry/download.ts';
import { inTemporaryFolder, npmIn, outputOf, packageName, runNpm, type NpmOptions } from '../registry/npm.ts';
import { publishedVersions } from '../registry/versions.ts';

/** The checksum that a catalog lists. */
export const sha256Of = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

async function zipsIn(location: string): Promise<string[]> {
  if (!(await stat(location)).isDirectory() || existsSync(path.join(location, 'pack.json')))
    return [location];
  const zips = (await readdir(location)).filter((name) => /\.zip$/i.test(name)).sort();
  return zips.map((name) => path.join(location, name));
}

/** Reads packs, and the zips of each folder that is no pack itself. */
export const gatherFiles = async (locations: readonly string[], project: Project): Promise<PackSource[]> =>
  project.read((await Promise.all(locations.map(zipsIn))).flat());

/** The most that npm's search gives. */
const MOST_FOUND = 250;

async function searchIds(npm: NpmOptions): Promise<string[]> {
  const prefix = packageName('');
  const args = ['search', prefix.slice(0, -1), '--json', `--searchlimit=${MOST_FOUND}`];
  const found = JSON.parse(
    outputOf(await runNpm(args, npm), npm.registry, 'Could not search for packs.'),
  ) as { name: string }[];
  if (found.length >= MOST_FOUND)
    throw new CommandError(`${npm.registry} has more packs than a search lists. Name each with --pack.`, 1);
  return found.flatMap(({ name }) => new RegExp(`^${prefix}([a-z][a-z0-9_-]*)$`).exec(name)?.[1] ?? []);
}

/** A catalog that is to be replaced, and its folder. */
export interface Earlier {
  folder: string;
  catalog: Catalog | undefined;
}

/** A published version never changes, so one that is whole in the earlier catalog is not fetched again. */
async function keptIn(
  { folder, catalog }: Earlier,
  id: string,
  version: string,
): Promise<PackSource | undefined> {
  const release = catalog?.packs
    .find((pack) => pack.id === id)
    ?.versions.find((each) => each.version === version);
  if (!release || !existsSync(path.join(folder, release.file))) return undefined;
  const zip = await readFile(path.join(folder, release.file));
  return sha256Of(zip) === release.sha256 ? readZip(zip, `${id}@${version}`) : undefined;
}

/** Every version of some packs of a registry, or with none named of all, and of those that they require. */
export const gatherPublished = (
  registry: string,
  named: readonly string[],
  earlier: Earlier,
  project: Project,
  refuse: (reason: string) => void,
): Promise<PackSource[]> =>
  inTemporaryFolder(async (folder) => {
    const npm = await npmIn(folder, registry);
    const shipped = await project.shippedIds();
    const ids = new Set(named.length > 0 ? named : await searchIds(npm));
    const sources: PackSource[] = [];
    for (const id of ids) {
      const versions = await publishedVersions(id, npm);
      if (versions.length === 0 && named.includes(id))
        refuse(`${registry} does not have ${packageName(id)}.`);
      for (const version of versions) {
        const label = `${id}@${version}`;
        try {
          const kept = await keptIn(earlier, id, version);
          if (!kept) console.log(`Fetching ${label}`);
          const source = kept ?? { ...(await download(id, version, npm, project)).source, label };
          sources.push(source);
          for (const required of Object.keys(project.manifestOf(source)?.requires ?? {}))
            if (!shipped.includes(required)) ids.add(required);
        } catch (error) {
          if (!(error instanceof NotAPack)) throw error;
          refuse(`${label}: ${error.message}`);
        }
      }
    }
    return sources;
  });
