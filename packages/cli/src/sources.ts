import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { LIMITS, readZip, type PackSource } from '@lairsmith/packs';
import { CommandError } from './errors.ts';
import { readFolder } from './folder.ts';

const locations = new WeakMap<PackSource, string>();

/** The folder or zip that a source was read from. */
export const locationOf = (source: PackSource) => locations.get(source) ?? source.label;

/** The folder that `add` fills is easily taken for a pack. */
async function readPackFolder(location: string): Promise<PackSource> {
  const source = await readFolder(location);
  const zips = source.files.size > 0 ? [] : (await readdir(location)).filter((name) => /\.zip$/i.test(name));
  if (zips.length === 0 || source.problems) return source;
  const hint = `Give each pack in it: ${zips
    .slice(0, 10)
    .map((zip) => path.join(location, zip))
    .join(' ')}`;
  const message = `${source.label} has no pack.json.`;
  return { ...source, problems: [{ code: 'missing-manifest', message, hint, file: 'pack.json' }] };
}

async function readAny(location: string): Promise<PackSource> {
  const found = await stat(location);
  const label = path.basename(location);
  if (found.isDirectory()) return readPackFolder(location);
  if (label.toLowerCase() === 'pack.json') return readFolder(path.dirname(location));
  if (/\.(json|[jt]s)$/i.test(label))
    throw new CommandError(
      `${location} is one file. Give its pack: the folder that holds pack.json, or a zip.`,
    );
  if (found.size <= 2 * LIMITS.packBytes) return readZip(await readFile(location), label);
  return {
    label,
    files: new Map(),
    problems: [{ code: 'too-large', message: `${label} is larger than any pack may be.`, file: 'pack.json' }],
  };
}

/** Reads one pack: a folder or a zip. */
export async function readSource(location: string): Promise<PackSource> {
  const source = await readAny(location);
  locations.set(source, location.replace(/[/\\]?pack\.json$/i, '') || '.');
  return source;
}
