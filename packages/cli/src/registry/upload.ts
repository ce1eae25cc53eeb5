import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { writeZip, type LoadedPack, type Manifest } from '@lairsmith/packs';
import gt from 'semver/functions/gt.js';
import major from 'semver/functions/major.js';
import prerelease from 'semver/functions/prerelease.js';
import { CommandError } from '../errors.ts';
import {
  inTemporaryFolder,
  npmIn,
  outputOf,
  PACK_FILE,
  packageName,
  runNpm,
  type NpmOptions,
} from './npm.ts';
import { publishedVersions } from './versions.ts';

function packageOf(
  { id, version, name, description, license, authors, requires }: Manifest,
  shipped: readonly string[],
) {
  const published = Object.entries(requires).filter(([required]) => !shipped.includes(required));
  return {
    name: packageName(id),
    version,
    description: description ?? name,
    keywords: ['lairsmith-pack'],
    license,
    contributors: authors,
    files: [PACK_FILE],
    dependencies: Object.fromEntries(published.map(([required, range]) => [packageName(required), range])),
  };
}

/** The tag for a version. Only the highest release is `latest`, which is what `add` fetches unless told otherwise. */
async function tagFor({ id, version }: Manifest, options: NpmOptions): Promise<string> {
  if (prerelease(version)) return 'next';
  const published = await publishedVersions(id, options);
  const isBehind = published.some((other) => !prerelease(other) && gt(other, version));
  return isBehind ? `release-${major(version)}` : 'latest';
}

/** Publishes a pack, and gives the tag that it got, or none if npm is set to a dry run. `shipped` has the ids of the packs that players have already. */
export const upload = (
  { manifest, source }: LoadedPack,
  registry: string,
  shipped: readonly string[],
): Promise<string | undefined> =>
  inTemporaryFolder(async (folder) => {
    const options = await npmIn(folder, registry);
    const failure = `Could not publish ${manifest.id} ${manifest.version}.`;
    await writeFile(path.join(folder, 'package.json'), JSON.stringify(packageOf(manifest, shipped), null, 2));
    await writeFile(path.join(folder, PACK_FILE), writeZip(source));
    await writeFile(path.join(folder, 'README.md'), source.files.get('README.md') ?? `# ${manifest.name}\n`);

    // What is sent cannot be taken back, so npm first says what it takes the package here to be.
    const name = packageName(manifest.id);
    const packed = outputOf(await runNpm(['pack', '--dry-run', '--json'], options), registry, failure);
    const names = Object.values(JSON.parse(packed) as Record<string, { name: string }>).map(
      (each) => each.name,
    );
    if (names.join() !== name)
      throw new CommandError(`${failure} npm would have sent ${names.join(', ')}.`, 1);

    if ((await runNpm(['config', 'get', 'dry-run'], options)).stdout.trim() === 'true') return undefined;
    const tag = await tagFor(manifest, options);
    const args = ['publish', '--tag', tag, '--json=false'];
    const outcome = await runNpm(args, options);
    // Only on a terminal does npm show the link for a passkey, or ask for a code.
    if (/EOTP/.test(outcome.stderr) && process.stdin.isTTY && process.stdout.isTTY)
      outputOf(await runNpm(args, { ...options, isInteractive: true }), registry, failure);
    else {
      const said = outputOf(outcome, registry, failure).trim();
      if (said && !said.includes(`+ ${name}@`)) throw new CommandError(`${failure} npm answered: ${said}`, 1);
    }
    return tag;
  });
