import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { isInRange, type Manifest } from '@lairsmith/packs';
import type { Command } from 'commander';
import validRange from 'semver/ranges/valid.js';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { chooseAll } from '../registry/choosing.ts';
import { inTemporaryFolder, npmIn, registryOption } from '../registry/npm.ts';
import { printable } from '../report.ts';
import { readSource } from '../sources.ts';
import { writeAll } from '../write.ts';

/** With no range given it is `*`. */
function parseName(name: string): [id: string, range: string] {
  const [, id, range = '*'] = /^(?:lairsmith-pack-)?([a-z][a-z0-9_-]*)(?:@(.+))?$/.exec(name) ?? [];
  if (id && (/^[a-z][a-z0-9-]*$/.test(range) || validRange(range))) return [id, range];
  throw new CommandError(`"${name}" is not the name of a pack. Give its id, such as frost or frost@^1.2.0.`);
}

/** Warns of each pack in a folder that needs another version of one that was just added. */
async function warnOfBroken(folder: string, added: readonly Manifest[], project: Project): Promise<void> {
  for (const zip of (await readdir(folder)).filter((name) => name.endsWith('.zip'))) {
    const other = project.manifestOf(await readSource(path.join(folder, zip)));
    for (const { id, version } of added) {
      const range = other?.requires[id];
      if (range !== undefined && !isInRange(version, range))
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
      const [asked, range] = parseName(name);
      const choices = await inTemporaryFolder(async (folder) =>
        chooseAll(asked, range, { npm: await npmIn(folder, registry), fileOf, project }),
      );
      await project.loadOrFail(await project.withShipped(choices.map(({ source }) => source)));
      const downloads = choices.filter(({ zip }) => zip);
      // Dependencies first, so that a pack is never there without them.
      writeAll(downloads.toReversed().map(({ id, zip }) => [fileOf(id), zip!]));
      for (const { id, version, zip, reasonToKeep } of choices)
        if (zip) console.log(`Added ${id} ${version} as ${fileOf(id)}.`);
        else if (reasonToKeep) console.log(`Kept ${id} ${version}, ${reasonToKeep}`);
      await warnOfBroken(into, downloads, project);
    });
};
