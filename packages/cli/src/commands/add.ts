import { existsSync } from 'node:fs';
import path from 'node:path';
import { manifestOf, type PackSource } from '@lairsmith/packs';
import { kinds } from '@lairsmith/sim';
import type { Command } from 'commander';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { CommandError } from '../errors.ts';
import { loadSound } from '../loading.ts';
import { download, type Download } from '../registry/download.ts';
import { registryOption } from '../registry/npm.ts';
import { readSource, shippedGames, withShipped } from '../sources.ts';
import { writeWhole } from '../write.ts';

function parseName(name: string): [id: string, range: string] {
  const [, id, range = 'latest'] = /^(?:lairsmith-pack-)?([a-z][a-z0-9_-]*)(?:@(.+))?$/.exec(name) ?? [];
  if (id && (/^[a-z]+$/.test(range) || validRange(range))) return [id, range];
  throw new CommandError(`"${name}" is not the name of a pack. Give its id, such as frost or frost@^1.2.0.`);
}

/** A dependency that is already in the folder stays, if its version will do. */
async function findPresent(file: string, range: string) {
  const source = existsSync(file) ? await readSource(file) : undefined;
  const manifest = source && manifestOf(source, kinds);
  return source && manifest && satisfies(manifest.version, range) ? { source, manifest } : undefined;
}

/** Adds `add`. */
export default (program: Command) => {
  program
    .command('add')
    .description('fetch a pack, and those it requires, as zips')
    .argument('<name>', 'its id, with @range for a certain version')
    .requiredOption(...registryOption)
    .option('--into <dir>', 'where the zips go', 'packs')
    .action(async (name: string, { registry, into }: { registry: string; into: string }) => {
      const fileOf = (id: string) => path.join(into, `${id}.zip`);
      const wanted = new Map([parseName(name)]);
      const [sources, downloads] = [[] as PackSource[], [] as Download[]];
      for (const [id, range] of wanted) {
        const present = sources.length > 0 ? await findPresent(fileOf(id), range) : undefined;
        if (!present) downloads.push(await download(id, range, registry));
        const { source, manifest } = present ?? downloads.at(-1)!;
        sources.push(source);
        for (const [required, versions] of Object.entries(manifest.requires))
          if (!wanted.has(required) && !shippedGames().includes(required))
            wanted.set(required, validRange(versions)!);
      }
      await loadSound(await withShipped(sources));
      for (const { zip, manifest } of downloads) {
        await writeWhole(fileOf(manifest.id), zip);
        console.log(`Added ${manifest.id} ${manifest.version} as ${fileOf(manifest.id)}.`);
      }
    });
};
