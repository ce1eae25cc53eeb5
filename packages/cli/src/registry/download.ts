import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LIMITS, readZip, type Manifest, type PackSource } from '@lairsmith/packs';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { inTemporaryFolder, npmIn, outputOf, PACK_FILE, packageName, runNpm } from './npm.ts';

const BLOCK = 512;

/** One file of a gzipped tar. Nothing is unpacked to disk, so no name in it can do harm. */
function fileInTarball(tarball: Buffer, name: string): Buffer | undefined {
  try {
    const tar = gunzipSync(tarball, { maxOutputLength: LIMITS.packBytes + LIMITS.fileBytes });
    for (let at = 0; at + BLOCK <= tar.length;) {
      const size = Math.abs(parseInt(tar.toString('latin1', at + 124, at + 136), 8));
      if (tar.toString('latin1', at, at + 100).startsWith(`${name}\0`))
        return tar.subarray(at + BLOCK, at + BLOCK + size);
      at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    }
  } catch {
    // Not gzip, or past the limit: either way it holds no pack.
  }
  return undefined;
}

/** A pack from a registry. */
export interface Download {
  zip: Uint8Array;
  source: PackSource;
  manifest: Manifest;
}

/** Fetches the newest version of a pack in a range. No script of the package is run. */
export async function download(
  id: string,
  range: string,
  registry: string,
  project: Project,
): Promise<Download> {
  const name = packageName(id);
  const tarball = await inTemporaryFolder(async (folder) => {
    const args = ['pack', `${name}@${range}`, '--pack-destination', folder, '--prefer-online'];
    outputOf(await runNpm(args, await npmIn(folder, registry)), registry, `Could not get ${name}@${range}.`);
    return readFile(
      path.join(
        folder,
        (await readdir(folder)).find((file) => file.endsWith('.tgz'))!,
      ),
    );
  });
  const zip = fileInTarball(tarball, `package/${PACK_FILE}`);
  if (!zip) throw new CommandError(`${name} is not a Lairsmith pack.`, 1);
  const source = readZip(zip, `${id}.zip`);
  const manifest = project.manifestOf(source) ?? (await project.loadOrFail([source])).packs[0]!.manifest;
  if (manifest.id !== id) throw new CommandError(`${name} holds the pack "${manifest.id}", not "${id}".`, 1);
  return { zip, source, manifest };
}
