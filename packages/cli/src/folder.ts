import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { checkSizes, LIMITS, type PackSource } from '@lairsmith/packs';
import { attempt, listFolder } from './listing.ts';

/** The pack files under a folder of the game's own, by path. */
export const filesIn = (folder: string): [string, Uint8Array][] =>
  listFolder(folder).files.map(({ path: name, real }) => [name, readFileSync(real)]);

/** Reads a pack's folder. One that is too large or has a link out of itself comes back with a problem. */
export async function readFolder(folder: string): Promise<PackSource> {
  // A folder that is no pack may be huge. One level is enough to say where the pack is.
  const isPack = (await readdir(folder)).some((name) => name.toLowerCase() === 'pack.json');
  const listing = listFolder(folder, isPack ? LIMITS.nesting : 1);
  const listed = listing.files.filter((file) => isPack || /\/pack\.json$/i.test(file.path));
  const tooLarge = checkSizes(listed);
  const files = new Map<string, Uint8Array>();
  for (const { path: name, size, real } of listed) {
    // The manifest of a pack that is too large still gives it its name in the report.
    if (tooLarge.length > 0 && (name.toLowerCase() !== 'pack.json' || size > LIMITS.fileBytes)) continue;
    attempt(name, listing, () => files.set(name, readFileSync(real)));
  }
  const problems = [...(isPack ? listing.problems : []), ...tooLarge];
  return { label: path.basename(path.resolve(folder)), files, ...(problems.length > 0 && { problems }) };
}
