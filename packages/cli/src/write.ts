import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, statSync } from 'node:fs';
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { retryWhileHeld } from './held-files.ts';

type Contents = Uint8Array | string;

/** Has a step's error name the file that was meant, not a temporary one or none. */
const onBehalfOf = <Result>(file: string, step: Promise<Result>) =>
  step.catch((error: Error) => Promise.reject(Object.assign(error, { dest: file })));

/**
 * Writes all of some files or none, making their folders if need be. All are written aside first, so a full disk
 * changes nothing. They take their places in the order given.
 */
export async function writeAll(files: Iterable<readonly [string, Contents]>): Promise<void> {
  const staged = [...files].map(([file, contents]) => ({
    file,
    contents,
    temporary: path.join(path.dirname(file), `.${randomUUID()}.tmp`),
  }));
  const undo: (() => Promise<void>)[] = [];
  try {
    for (const { file, contents, temporary } of staged) {
      await mkdir(path.dirname(file), { recursive: true });
      await onBehalfOf(file, writeFile(temporary, contents, { flush: true }));
      const mode = statSync(file, { throwIfNoEntry: false })?.mode;
      if (mode !== undefined) await chmod(temporary, mode);
    }
    for (const { file, temporary } of staged) {
      const before =
        staged.length > 1 && existsSync(file) ? await onBehalfOf(file, readFile(file)) : undefined;
      retryWhileHeld(() => renameSync(temporary, file));
      undo.push(() => (before ? writeWhole(file, before) : rm(file)));
    }
  } catch (error) {
    await Promise.allSettled(undo.map((step) => step()));
    throw error;
  } finally {
    await Promise.allSettled(staged.map(({ temporary }) => rm(temporary, { force: true })));
  }
}

/** Writes a file whole or not at all. */
export const writeWhole = (file: string, contents: Contents): Promise<void> => writeAll([[file, contents]]);
