import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { isHidden, isPackFile, LIMITS, type PackSource } from '@lairsmith/packs';
import { describeFileError } from './errors.ts';
import { isSite } from './site/writing.ts';

/** What a pack's folder holds. */
export interface Listing {
  /** `real` is where each is once links are followed. The listing stops just past the limit on their number. */
  files: { path: string; size: number; real: string; stats: Stats }[];
  /** The real folders that were read, the outermost first, and the hidden files in them. */
  folders: string[];
  hidden: string[];
  problems: NonNullable<PackSource['problems']>[number][];
}

/** Reads something, or else notes why it cannot be read. */
export function attempt<Result>(file: string, { problems }: Listing, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    // Editors save by writing a file and renaming it, so one may vanish between listing and reading.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
      problems.push({ code: 'unreadable', message: describeFileError(error) ?? String(error), file });
    return undefined;
  }
}

/** Lists the pack files under a folder, so many levels down. A link that leads out of it is a problem, and is not followed. */
export function listFolder(folder: string, levels: number = LIMITS.nesting): Listing {
  const root = realpathSync(folder);
  const listing: Listing = { files: [], folders: [], hidden: [], problems: [] };

  function list(prefix: string, above: readonly string[]): void {
    const here = above.at(-1)!;
    listing.folders.push(here);
    for (const entry of attempt(prefix, listing, () => readdirSync(here, { withFileTypes: true })) ?? []) {
      const [name, place] = [prefix + entry.name, path.join(here, entry.name)];
      if (isHidden(name)) listing.hidden.push(place);
      if (isHidden(name) || listing.files.length > LIMITS.packFiles || (entry.isFile() && !isPackFile(name)))
        continue;
      const real = entry.isSymbolicLink() ? attempt(name, listing, () => realpathSync(place)) : place;
      const stats = real === undefined ? undefined : attempt(name, listing, () => statSync(real));
      if (real === undefined || !stats) continue;
      if (
        stats.isDirectory()
          ? above.length > levels || above.includes(real) || isSite(real)
          : !stats.isFile() || !isPackFile(name)
      )
        continue;
      if (!real.startsWith(root + path.sep))
        listing.problems.push({
          code: 'unsafe-path',
          message: `${name} is a link that leads out of the pack.`,
          file: name,
        });
      else if (stats.isDirectory()) list(`${name}/`, [...above, real]);
      else listing.files.push({ path: name, size: stats.size, real, stats });
    }
  }

  list('', [root]);
  return listing;
}
