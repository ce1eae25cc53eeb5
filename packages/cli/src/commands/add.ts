import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { writeZip, type Manifest } from '@lairsmith/packs';
import type { Command } from 'commander';
import gt from 'semver/functions/gt.js';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { download, type Download } from '../registry/download.ts';
import { registryOption } from '../registry/npm.ts';
import { printable } from '../report.ts';
import { readSource } from '../sources.ts';
import { writeAll } from '../write.ts';

/** With no range given it is `*`. */
function parseName(name: string): [id: string, range: string] {
  const [, id, range = '*'] = /^(?:lairsmith-pack-)?([a-z][a-z0-9_-]*)(?:@(.+))?$/.exec(name) ?? [];
  if (id && (/^[a-z][a-z0-9-]*$/.test(range) || validRange(range))) return [id, range];
  throw new CommandError(`"${name}" is not the name of a pack. Give its id, such as frost or frost@^1.2.0.`);
}

/** The pack that is in the folder already, if its version will do. As in the loader, a prerelease can. Any will do for a tag. */
async function findPresent(file: string, range: string, project: Project) {
  const source = existsSync(file) ? await readSource(file) : undefined;
  const manifest = source && project.manifestOf(source);
  const suits =
    manifest && satisfies(manifest.version, validRange(range) ?? '*', { includePrerelease: true });
  return source && manifest && suits ? { source, manifest } : undefined;
}

/** Why a pack in the folder is not replaced by what the registry has, if it is not. */
function reasonToKeep(present: Omit<Download, 'zip'>, { manifest: { id, version }, source }: Download) {
  if (gt(present.manifest.version, version)) return `which is newer. To go back, add ${id}@${version}.`;
  if (present.manifest.version === version && !isDeepStrictEqual(writeZip(present.source), writeZip(source)))
    return "whose files differ from the registry's. To get those, remove the zip first.";
  return undefined;
}

/** The pack that a folder is to have. It has a `zip` if that is yet to be written. */
type Choice = Omit<Download, 'zip'> & Partial<Download>;

/** Where packs come from, and where they go. */
interface Adding {
  registry: string;
  fileOf: (id: string) => string;
  project: Project;
}

/** A dependency that will do stays. The pack that was asked for is brought up to date, but never back. */
async function choose(
  id: string,
  range: string,
  isAsked: boolean,
  { registry, fileOf, project }: Adding,
): Promise<Choice> {
  const present = await findPresent(fileOf(id), range, project);
  if (present && !isAsked) return present;
  const fetched = await download(id, range === '*' ? 'latest' : range, registry, project);
  const reason = present && reasonToKeep(present, fetched);
  if (!reason) return fetched;
  console.log(`Kept ${id} ${present.manifest.version}, ${reason}`);
  return present;
}

/** A pack, and after it all that it requires and that does not ship with the game. */
async function chooseAll(asked: string, askedRange: string, adding: Adding): Promise<Choice[]> {
  const shipped = await adding.project.shippedIds();
  const wanted = new Map([[asked, askedRange]]);
  const choices: Choice[] = [];
  for (const [id, range] of wanted) {
    const choice = await choose(id, range, id === asked, adding);
    choices.push(choice);
    for (const [required, versions] of Object.entries(choice.manifest.requires))
      if (!wanted.has(required) && !shipped.includes(required)) wanted.set(required, validRange(versions)!);
  }
  return choices;
}

/** Warns of each pack in a folder that needs another version of one that was just added. */
async function warnOfBroken(folder: string, added: readonly Manifest[], project: Project): Promise<void> {
  for (const zip of (await readdir(folder)).filter((name) => name.endsWith('.zip'))) {
    const other = project.manifestOf(await readSource(path.join(folder, zip)));
    for (const { id, version } of added) {
      const range = other?.requires[id];
      if (range !== undefined && !satisfies(version, range, { includePrerelease: true }))
        console.error(
          printable(
            `Warning: ${zip} needs ${id} ${range}, so it no longer loads. Add a newer ${other!.id}, or go back with: add "${id}@${range}"`,
          ),
        );
    }
  }
}

/** Adds `add`. */
export default (program: Command, project: Project) => {
  program
    .command('add')
    .description('fetch a pack, and those it requires, as zips')
    .argument('<name>', 'its id, with @range for a certain version')
    .requiredOption(...registryOption)
    .option('--into <dir>', 'where the zips go', 'packs')
    .action(async (name: string, { registry, into }: { registry: string; into: string }) => {
      const fileOf = (id: string) => path.join(into, `${id}.zip`);
      const choices = await chooseAll(...parseName(name), { registry, fileOf, project });
      await project.loadOrFail(await project.withShipped(choices.map(({ source }) => source)));
      const downloads = choices.filter((choice): choice is Download => choice.zip !== undefined);
      // Dependencies first, so that a pack is never there without them.
      writeAll(downloads.toReversed().map(({ zip, manifest }) => [fileOf(manifest.id), zip]));
      for (const { manifest } of downloads)
        console.log(`Added ${manifest.id} ${manifest.version} as ${fileOf(manifest.id)}.`);
      await warnOfBroken(
        into,
        downloads.map(({ manifest }) => manifest),
        project,
      );
    });
};
