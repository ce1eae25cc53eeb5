import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { isHidden, isPackFile } from '@lairsmith/packs';
import { HttpError } from './http-error.ts';

function resolveLinks(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    // A link to nowhere could lead anywhere once it is written through.
    if (lstatSync(path, { throwIfNoEntry: false })) return undefined;
    const parent = resolveLinks(dirname(path));
    return parent && join(parent, basename(path));
  }
}

/** The real place of a path in a folder, if it is in that folder once every link is followed. */
export function inside(folder: string, path: string): string | undefined {
  const names = path.split('/');
  if (names.some((name) => name === '' || isHidden(name) || /[\\:\0]/.test(name))) return undefined;
  const root = realpathSync(folder);
  const real = resolveLinks(join(root, ...names));
  const isInside =
    real?.startsWith(root + sep) &&
    !real
      .slice(root.length + 1)
      .split(sep)
      .some(isHidden);
  return isInside ? real : undefined;
}

/** As `inside`, but refuses a path that leads elsewhere, or to a file of a type that packs do not hold. */
export function confine(folder: string, path: string): string {
  const real = inside(folder, path);
  if (!real || !isPackFile(path))
    throw new HttpError(403, `${JSON.stringify(path)} is not a file of the pack.`);
  return real;
}
