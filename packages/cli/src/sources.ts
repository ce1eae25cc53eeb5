import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { LIMITS, manifestOf, readZip, type PackSource } from '@lairsmith/packs';
import { kinds } from '@lairsmith/sim';
import { CommandError } from './errors.ts';
import { readFolder } from './folder.ts';
import { shipped } from './installation.ts';

const BASE = 'base';
const locations = new WeakMap<PackSource, string>();

/** The folder or zip that a source was read from. */
export const locationOf = (source: PackSource) => locations.get(source) ?? source.label;

/** The ids of the games that ship with the command. */
export const shippedGames = () =>
  [BASE, 'delve'].filter((id) => existsSync(shipped('content', id, 'pack.json')));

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
  if (!existsSync(location) && shippedGames().includes(location))
    throw new CommandError(
      `${location} does not exist. The pack that ships is ${shipped('content', location)}`,
    );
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

/** Puts in front of packs the shipped games that they require or that are wanted, unless one of them has that id. */
export async function withShipped(
  given: readonly PackSource[],
  wanted: readonly string[] = [],
): Promise<PackSource[]> {
  const manifests = given.flatMap((source) => manifestOf(source, kinds) ?? []);
  const needed = new Set([...wanted, ...manifests.flatMap(({ requires }) => Object.keys(requires))]);
  const added: PackSource[] = [];
  for (const id of shippedGames().toReversed()) {
    if (!needed.has(id) || manifests.some((manifest) => manifest.id === id)) continue;
    added.unshift(await readSource(shipped('content', id)));
    for (const required of Object.keys(manifestOf(added[0]!, kinds)?.requires ?? {})) needed.add(required);
  }
  return [...added, ...given];
}

/** Reads the packs given, last in the result, after any shipped game that they require. None given means `base`. */
export async function readSources(locationsGiven: readonly string[]): Promise<PackSource[]> {
  if (locationsGiven.length === 0 && existsSync('pack.json'))
    console.error(
      'No pack was given, so this is the base game alone. For the pack in this folder, add "." to the command.',
    );
  return withShipped(
    await Promise.all(locationsGiven.map(readSource)),
    locationsGiven.length === 0 ? [BASE] : [],
  );
}
