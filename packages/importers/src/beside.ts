// The files that an imported file names.

/** Gives a file by its path from the imported file's folder. */
export type Beside = (path: string) => Uint8Array | undefined;

/** The last part of a path. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A file's name without its folders and its extension. */
export const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');

/**
 * Where a path that is written in one file leads, with slashes and no needless steps. An absolute path is of another
 * computer or of the network, so only its name is kept.
 */
export function pathFrom(file: string, written: string): string {
  const path = written.replaceAll('\\', '/').replaceAll('\0', '');
  const steps = file.split('/').slice(0, -1);
  for (const step of /^\/|:/.test(path) ? path.split(/[/:]/).slice(-1) : path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
