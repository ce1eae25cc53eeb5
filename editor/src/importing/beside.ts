import type { Dropped } from './dropped.ts';

/** The last part of a path. */
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/**
 * The path of the dropped file that another one names. Files that were dropped loose have lost their folders, so
 * of those with its name, the one whose path ends most like it is meant.
 */
export function pathBeside(files: Dropped, from: string, named: string): string | undefined {
  const wanted = from.split('/').slice(0, -1);
  for (const step of named.split('/')) {
    if (step === '..') wanted.pop();
    else if (step !== '.') wanted.push(step);
  }
  if (files.has(wanted.join('/'))) return wanted.join('/');
  const likeness = (path: string) => {
    const steps = path.toLowerCase().split('/').toReversed();
    const unlike = steps.findIndex((step, back) => step !== wanted.at(-1 - back)?.toLowerCase());
    return unlike < 0 ? steps.length : unlike;
  };
  return [...files.keys()]
    .filter((path) => likeness(path) > 0)
    .toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** A file's bytes. */
export const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** Gives a function that reads the pictures that a dropped file names. */
export const pictureReader =
  (files: Dropped, from: string) =>
  async (named: string): Promise<Uint8Array | undefined> => {
    const file = files.get(pathBeside(files, from, named) ?? '');
    return file && bytesOf(file);
  };
