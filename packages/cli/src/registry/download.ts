import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LIMITS, readZip, type Manifest, type PackSource } from '@lairsmith/packs';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { formatDiagnostics } from '../report.ts';
import { inTemporaryFolder, outputOf, PACK_FILE, packageName, runNpm, type NpmOptions } from './npm.ts';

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

/** A package that arrived whole, and does not hold the pack that its name says. */
export class NotAPack extends CommandError {
  constructor(message: string) {
    super(message, 1);
  }
}

/** A pack from a registry. */
export interface Download {
  zip: Uint8Array;
  source: PackSource;
  manifest: Manifest;
}

/** Fetches the newest version of a pack in a range, or the one with a tag. No script of the package is run. */
export async function download(
  id: string,
  range: string,
  npm: NpmOptions,
  project: Project,
): Promise<Download> {
  const name = packageName(id);
  const tarball = await inTemporaryFolder(async (folder) => {
    const args = ['pack', `${name}@${range}`, '--pack-destination', folder, '--prefer-online'];
    outputOf(await runNpm(args, npm), npm.registry, `Could not get ${name}@${range}.`);
    const file = (await readdir(folder)).find((each) => each.endsWith('.tgz'))!;
    return readFile(path.join(folder, file));
  });
  const zip = fileInTarball(tarball, `package/${PACK_FILE}`);
  if (!zip) throw new NotAPack(`${name} is not a Lairsmith pack.`);
  const source = readZip(zip, `${id}.zip`);
  const manifest = project.manifestOf(source);
  if (!manifest)
    throw new NotAPack(`${name} cannot be read.\n${formatDiagnostics(await project.load([source]))}`.trim());
  if (manifest.id !== id) throw new NotAPack(`${name} holds the pack "${manifest.id}", not "${id}".`);
  return { zip, source, manifest };
}
