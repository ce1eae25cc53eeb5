import { statSync, watch, type FSWatcher } from 'node:fs';
import { digest, type Snapshot } from './served-pack.ts';

/** Long enough for a program to finish saving, short enough to feel instant. */
const SETTLE_MS = 15;
/** Finds what no watcher reports: a folder that comes back, and file systems without events. */
const POLL_MS = 1000;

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

  function lookIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(look, delay);
  }

  function follow(folders: readonly string[]): void {
    const wanted = new Set<string>();
    for (const folder of folders) {
      try {
        // A folder that was replaced has its old name, but its watcher is deaf.
        const { ino, birthtimeMs } = statSync(folder);
        const name = [folder, ino, birthtimeMs].join();
        wanted.add(name);
        if (watchers.has(name)) continue;
        const prompt = () => lookIn(SETTLE_MS);
        watchers.set(name, watch(folder, prompt).on('error', prompt));
      } catch {
        // It is gone, or the system is out of watchers. Polling covers both.
      }
    }
    for (const [name, watcher] of watchers) {
      if (!wanted.has(name) && watchers.delete(name)) watcher.close();
    }
  }

  function look(): void {
    lookIn(POLL_MS);
    const before = summary;
    try {
      const packs = read();
      follow(packs.flatMap((pack) => pack.folders));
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
    follow([]);
  };
}
