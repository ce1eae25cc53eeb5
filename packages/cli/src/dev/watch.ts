import { statSync, watch, type FSWatcher } from 'node:fs';
import { isHidden } from '@lairsmith/packs';
import { digest, type Snapshot } from './served-pack.ts';

/** Long enough for a program to finish saving, short enough to feel instant. */
const SETTLE_MS = 15;
/** Writes that never pause are looked at this often. */
const LONGEST_WAIT_MS = 100;
/** Finds what no watcher reports: a folder that comes back, and file systems without events. */
const POLL_MS = 1000;

/**
 * On Windows a watched subfolder keeps its parent from being renamed, so there one watcher takes in a whole pack.
 * Linux has no such watcher, and Node's stand-in would open one for every file, those of `.git` included.
 */
const watchesOf = ({ folders }: Snapshot) =>
  process.platform === 'win32'
    ? folders.slice(0, 1).map((folder) => ({ folder, recursive: folders.length > 1 }))
    : folders.map((folder) => ({ folder, recursive: false }));

const summarize = (packs: readonly Snapshot[]) =>
  digest(
    JSON.stringify(
      packs.map(({ key, missing, problems, files }) => [
        key,
        missing,
        problems,
        [...files].map(([path, { version }]) => path + version),
      ]),
    ),
  );

/**
 * Calls back whenever the packs hold something else. Events only prompt a fresh look, so it does not matter
 * how a program saves or which events get lost. Gives back a function that stops it.
 */
export function watchPacks(read: () => readonly Snapshot[], onChange: () => void): () => void {
  const watchers = new Map<string, FSWatcher>();
  let summary: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  let deadline: NodeJS.Timeout | undefined;

  function lookIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(look, delay);
  }

  function prompt(): void {
    deadline ??= setTimeout(look, LONGEST_WAIT_MS);
    lookIn(SETTLE_MS);
  }

  function follow(packs: readonly Snapshot[]): void {
    const wanted = new Set<string>();
    for (const { folder, recursive } of packs.flatMap(watchesOf)) {
      try {
        // A folder that was replaced has its old name, but its watcher is deaf.
        const { ino, birthtimeMs } = statSync(folder);
        const name = [folder, recursive, ino, birthtimeMs].join();
        wanted.add(name);
        if (watchers.has(name)) continue;
        const hear = (_: string, path: string | null) => path?.split(/[\\/]/).some(isHidden) || prompt();
        watchers.set(name, watch(folder, { recursive }, hear).on('error', prompt));
      } catch {
        // It is gone, or the system is out of watchers. Polling covers both.
      }
    }
    for (const [name, watcher] of watchers) {
      if (!wanted.has(name) && watchers.delete(name)) watcher.close();
    }
  }

  function look(): void {
    clearTimeout(deadline);
    deadline = undefined;
    lookIn(POLL_MS);
    const before = summary;
    try {
      const packs = read();
      follow(packs);
      summary = summarize(packs);
    } catch (error) {
      // The pages learn of it when they read.
      summary = String(error);
    }
    if (before !== undefined && before !== summary) onChange();
  }

  look();
  return () => {
    clearTimeout(timer);
    clearTimeout(deadline);
    follow([]);
  };
}
