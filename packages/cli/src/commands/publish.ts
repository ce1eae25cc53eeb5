import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { writeZip, type Manifest } from '@lairsmith/packs';
import type { Command } from 'commander';
import { loadOne, withOption } from '../loading.ts';
import { inTemporaryFolder, npm, PACK_FILE, packageName, registryOption } from '../registry/npm.ts';
import { shippedGames } from '../sources.ts';

function packageOf({ id, version, name, description, license, authors, requires }: Manifest) {
  const published = Object.entries(requires).filter(([required]) => !shippedGames().includes(required));
  return {
    name: packageName(id),
    version,
    description: description ?? name,
    keywords: ['lairsmith-pack'],
    license,
    contributors: authors,
    dependencies: Object.fromEntries(published.map(([required, range]) => [packageName(required), range])),
  };
}

/** Adds `publish`. */
export default (program: Command) => {
  program
    .command('publish')
    .description('check a pack, then publish it with your npm credentials')
    .argument('<pack>', 'a folder or a zip')
    .requiredOption(...registryOption)
    .option(...withOption)
    .action(async (location: string, { registry, with: others }: { registry: string; with?: string[] }) => {
      const { manifest, source } = (await loadOne(location, others)).pack;
      const { id, version } = manifest;
      await inTemporaryFolder(async (folder) => {
        await writeFile(path.join(folder, 'package.json'), JSON.stringify(packageOf(manifest), null, 2));
        await writeFile(path.join(folder, PACK_FILE), writeZip(source));
        await writeFile(
          path.join(folder, 'README.md'),
          source.files.get('README.md') ?? `# ${manifest.name}\n`,
        );
        const tag = /^[\d.]+-/.test(version) ? ['--tag', 'next'] : [];
        await npm(['publish', folder, ...tag], registry, `Could not publish ${id} ${version}.`);
      });
      console.log(
        `Published ${packageName(id)}@${version}. Others get it with: lairsmith add ${id} --registry ${registry}`,
      );
    });
};
