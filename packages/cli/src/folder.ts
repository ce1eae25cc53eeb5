import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { checkSizes, isHidden, isPackFile, LIMITS, type PackSource } from '@lairsmith/packs';
import { describeFileError } from './errors.ts';

interface Listing {
  sizes: { path: string; size: number }[];
  problems: NonNullable<PackSource['problems']>[number][];
}

const isInside = (root: string, target: string) => target === root || target.startsWith(root + path.sep);

async function list(
  root: string,
  folder: string,
  above: readonly string[],
  depth: number,
  listing: Listing,
): Promise<void> {
  for (const entry of await readdir(above.at(-1)!, { withFileTypes: true })) {
    const name = folder + entry.name;
    if (isHidden(name) || listing.sizes.length > LIMITS.packFiles || (entry.isFile() && !isPackFile(name)))
      continue;
    try {
      const real = await realpath(path.join(above.at(-1)!, entry.name));
      const found = await stat(real);
      if (found.isDirectory() ? depth === 0 || above.includes(real) : !found.isFile() || !isPackFile(name))
        continue;
      if (!isInside(root, real))
        listing.problems.push({
          code: 'unsafe-path',
          message: `${name} is a link that leads out of the pack.`,
          file: name,
        });
      else if (found.isDirectory()) await list(root, `${name}/`, [...above, real], depth - 1, listing);
      else listing.sizes.push({ path: name, size: found.size });
    } catch (error) {
      noteUnreadable(error, name, listing);
    }
  }
}

function noteUnreadable(error: unknown, file: string, { problems }: Listing): void {
  // Editors save by writing a file and renaming it, so one may vanish between listing and reading.
  if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
  problems.push({ code: 'unreadable', message: describeFileError(error) ?? String(error), file });
}

/** Reads a pack's folder. One that is too large or has a link out of itself comes back with a problem. */
export async function readFolder(folder: string): Promise<PackSource> {
  const root = await realpath(folder);
  const listing: Listing = { sizes: [], problems: [] };
  // A folder that is no pack may be huge. One level is enough to say where the pack is.
  const isPack = (await readdir(root)).some((name) => name.toLowerCase() === 'pack.json');
  await list(root, '', [root], isPack ? LIMITS.nesting : 1, listing);
  if (!isPack) listing.sizes = listing.sizes.filter((file) => /\/pack\.json$/i.test(file.path));
  const tooLarge = checkSizes(listing.sizes);
  const files = new Map<string, Uint8Array>();
  for (const { path: name, size } of listing.sizes) {
    // The manifest of a pack that is too large still gives it its name in the report.
    if (tooLarge.length > 0 && (name.toLowerCase() !== 'pack.json' || size > LIMITS.fileBytes)) continue;
    await readFile(path.join(root, name)).then(
      (bytes) => files.set(name, bytes),
      (error: unknown) => noteUnreadable(error, name, listing),
    );
  }
  const problems = [...(isPack ? listing.problems : []), ...tooLarge];
  return { label: path.basename(path.resolve(folder)), files, ...(problems.length > 0 && { problems }) };
}
