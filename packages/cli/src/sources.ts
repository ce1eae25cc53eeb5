import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { LIMITS, manifestOf, readZip, type PackSource } from '@lairsmith/packs';
import { kinds } from '@lairsmith/sim';
import { readFolder } from './folder.ts';
import { shipped } from './installation.ts';

export { readFolder };

const BASE = 'base';
const locations = new WeakMap<PackSource, string>();

/** The folder or zip that a source was read from. */
export const locationOf = (source: PackSource) => locations.get(source) ?? source.label;

/** The ids of the games that ship with the command. */
export const shippedGames = () =>
  [BASE, 'delve'].filter((id) => existsSync(shipped('content', id, 'pack.json')));

async function readAny(location: string): Promise<PackSource> {
  const found = await stat(location);
  const label = path.basename(location);
  if (found.isDirectory()) return readFolder(location);
  if (label.toLowerCase() === 'pack.json') return readFolder(path.dirname(location));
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
  return withShipped(
    await Promise.all(locationsGiven.map(readSource)),
    locationsGiven.length === 0 ? [BASE] : [],
  );
}
