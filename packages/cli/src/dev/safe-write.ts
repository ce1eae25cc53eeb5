import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../errors.ts';
import { retryWhileHeld } from '../held-files.ts';

/**
 * Puts bytes in a file so that a reader, or a crash, finds all of the old ones or all of the new.
 * `check` runs at the last moment before the file is replaced, and throws if it must not be.
 */
export function writeSafely(file: string, bytes: Uint8Array, check: () => void): void {
  const temporary = join(dirname(file), `.lairsmith-${process.pid}.tmp`);
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  fs.mkdirSync(dirname(file), { recursive: true });
  try {
    fs.writeFileSync(temporary, bytes, { flag: 'wx', flush: true });
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    retryWhileHeld(() => {
      check();
      fs.renameSync(temporary, file);
    });
  } finally {
    retryWhileHeld(() => fs.rmSync(temporary, { force: true }));
  }
}

/** Whether a name is the temporary file of a server that was killed in the middle of a write. */
export function isLeftOver(name: string): boolean {
  const owner = Number(/^\.lairsmith-(\d+)\.tmp$/.exec(name)?.[1]);
  if (!owner) return false;
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(owner, 0);
    return owner === process.pid;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
