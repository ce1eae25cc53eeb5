import { statSync, watch, type FSWatcher } from 'node:fs';
import { decodeText, isFields, isHidden, parseJson } from '@lairsmith/packs';
import { digest, type ServedPack, type Snapshot } from './served-pack.ts';

/** Long enough for a program to finish saving, short enough to feel instant. */
const SETTLE_MS = 15;
/** A JSON file shows by itself that it is saved whole, so the first event of a save prompts a glance this soon. */
const GLANCE_MS = 1;
/** Writes that never pause are looked at this often. */
const LONGEST_WAIT_MS = 100;
/** Finds what no watcher reports: a folder that comes back, and file systems without events. */
const POLL_MS = 1000;

/**
 * On Windows a watched subfolder keeps its parent from being renamed, so there one watcher takes in a whole pack.
 * Linux has no such watcher, and Node's stand-in would open one for every file, those of `.git` included.
 */
const watchesOf = ({ key, folders }: Snapshot) =>
  process.platform === 'win32'
    ? folders.slice(0, 1).map((folder) => ({ key, folder, recursive: folders.length > 1 }))
    : folders.map((folder) => ({ key, folder, recursive: false }));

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

function isWholeJson(path: string, bytes: Uint8Array): boolean {
  const parsed = path.endsWith('.json') && parseJson(decodeText(bytes));
  return parsed && parsed.ok && isFields(parsed.value);
}

/** Whether no file has come or gone, and each that changed is whole JSON. */
const isSaved = (packs: readonly Snapshot[], before: readonly Snapshot[]) =>
  packs.every(({ files }, index) => {
    const earlier = before[index]?.files;
    return (
      files.size === earlier?.size &&
      [...files].every(([path, { bytes, version }]) => {
        const old = earlier.get(path);
        return old && (old.version === version || isWholeJson(path, bytes));
      })
    );
  });

/**
 * Calls back whenever the packs hold something else. Events only prompt a fresh look, so it does not matter
 * how a program saves or which events get lost. If reading fails, `packs` is empty. Gives back a function that
 * stops it.
 */
export function watchPacks(
  served: readonly ServedPack[],
  onChange: (packs: readonly Snapshot[], before: readonly Snapshot[]) => void,
): () => void {
  const watchers = new Map<string, FSWatcher>();
  let summary: string | undefined;
  let seen: readonly Snapshot[] = [];
  /** The keys of the packs whose watchers have spoken since the last look. */
  const stirred = new Set<string>();
  let glancing: NodeJS.Timeout | undefined;
  let timer: NodeJS.Timeout | undefined;
  let deadline: NodeJS.Timeout | undefined;

  function lookIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(look, delay);
  }

  function prompt(key: string): void {
    stirred.add(key);
    if (!deadline) glancing = setTimeout(glance, GLANCE_MS);
    deadline ??= setTimeout(look, LONGEST_WAIT_MS);
    lookIn(SETTLE_MS);
  }

  function follow(packs: readonly Snapshot[]): void {
    const wanted = new Set<string>();
    for (const { key, folder, recursive } of packs.flatMap(watchesOf)) {
      try {
        // A folder that was replaced has its old name, but its watcher is deaf.
        const { ino, birthtimeMs } = statSync(folder);
        const name = [key, folder, recursive, ino, birthtimeMs].join();
        wanted.add(name);
        if (watchers.has(name)) continue;
        const hear = (_: string, path: string | null) => path?.split(/[\\/]/).some(isHidden) || prompt(key);
        watchers.set(
          name,
          watch(folder, { recursive }, hear).on('error', () => prompt(key)),
        );
      } catch {
        // It is gone, or the system is out of watchers. Polling covers both.
      }
    }
    for (const [name, watcher] of watchers) {
      if (!wanted.has(name) && watchers.delete(name)) watcher.close();
    }
  }

  function report(packs: readonly Snapshot[], latest = summarize(packs)): void {
    const [before, isNews] = [seen, summary !== undefined && summary !== latest];
    [seen, summary] = [packs, latest];
    if (isNews) onChange(packs, before);
  }

  function glance(): void {
    try {
      const packs = served.map((pack, at) => (stirred.has(pack.key) ? undefined : seen[at]) ?? pack.read());
      if (isSaved(packs, seen)) report(packs);
    } catch {
      // The look that follows reports it.
    }
  }

  function look(): void {
    clearTimeout(deadline);
    deadline = undefined;
    stirred.clear();
    lookIn(POLL_MS);
    try {
      const packs = served.map((pack) => pack.read());
      follow(packs);
      report(packs);
    } catch (error) {
      // The pages learn of it when they read.
      report([], String(error));
    }
  }

  look();
  return () => {
    clearTimeout(glancing);
    clearTimeout(timer);
    clearTimeout(deadline);
    follow([]);
  };
}
