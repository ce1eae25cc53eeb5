import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { codeOf } from './errors.ts';
import { retryWhileHeld } from './held-files.ts';

type Contents = Uint8Array | string;

/** Has a step's error name the file that was meant, not a temporary one or none. */
function onBehalfOf<Result>(file: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw Object.assign(error as Error, { dest: file });
  }
}

/** Does what it can of some tidying up. */
function tidy(steps: readonly (() => void)[]): void {
  for (const step of steps) {
    try {
      retryWhileHeld(step);
    } catch {
      // It must not hide the error that it follows, nor fail a write that is done.
    }
  }
}

/**
 * Writes all of some files or none, making their folders if need be. All are written aside first, so a full disk
 * changes nothing. They take their places in the order given. `check` runs at the last moment before each does,
 * and throws if it must not. It blocks, so that no other write of this program comes between.
 */
export function writeAll(files: Iterable<readonly [string, Contents]>, check?: () => void): void {
  const staged = [...files].map(([file, contents]) => ({
    file,
    contents,
    temporary: path.join(path.dirname(file), `.lairsmith-${process.pid}-${randomUUID()}.tmp`),
  }));
  const undo: (() => void)[] = [];
  try {
    for (const { file, contents, temporary } of staged) {
      mkdirSync(path.dirname(file), { recursive: true });
      onBehalfOf(file, () => writeFileSync(temporary, contents, { flag: 'wx', flush: true }));
      const mode = statSync(file, { throwIfNoEntry: false })?.mode;
      if (mode !== undefined) chmodSync(temporary, mode);
    }
    for (const { file, temporary } of staged) {
      const before =
        staged.length > 1 && existsSync(file) ? onBehalfOf(file, () => readFileSync(file)) : undefined;
      retryWhileHeld(() => {
        check?.();
        renameSync(temporary, file);
      });
      undo.push(() => (before ? writeWhole(file, before) : rmSync(file)));
    }
  } catch (error) {
    tidy(undo);
    throw error;
  } finally {
    tidy(
      staged.map(
        ({ temporary }) =>
          () =>
            rmSync(temporary, { force: true }),
      ),
    );
  }
}

/** Writes a file so that a reader, or a crash, finds all of the old bytes or all of the new. */
export const writeWhole = (file: string, contents: Contents, check?: () => void): void =>
  writeAll([[file, contents]], check);

/** Whether a name is the temporary file of a program that was killed in the middle of a write. */
export function isLeftOver(name: string): boolean {
  const owner = Number(/^\.lairsmith-(\d+)(-[\da-f-]{36})?\.tmp$/.exec(name)?.[1]);
  if (!owner) return false;
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(owner, 0);
    return owner === process.pid;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
