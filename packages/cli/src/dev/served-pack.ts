import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import type { PackListing } from '@lairsmith/editor';

/** A file's bytes, and a name for exactly those bytes. */
export interface VersionedFile {
  bytes: Uint8Array;
  version: string;
}

/** What a pack holds just now. */
export interface Snapshot extends Omit<PackListing, 'files'> {
  files: ReadonlyMap<string, VersionedFile>;
  /** The folders in which a change would change it, the outermost first. */
  folders: readonly string[];
}

/** A pack that the dev server hands out. */
export interface ServedPack {
  key: string;
  read(): Snapshot;
  /** Writes a file, or with no bytes deletes it, if it is still at the version expected. */
  write(path: string, bytes: Uint8Array | undefined, expected: string | undefined): void;
}

/** A short name that differs whenever the data does. */
export const digest = (data: Uint8Array | string): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 24);

/** Clocks of file systems tick coarsely, so a file this young may change again and keep its times. */
const SETTLED_MS = 2000;

/** Stays the same only while a file does. A file that was only just written has none. */
export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string | undefined =>
  Date.now() - ctimeMs > SETTLED_MS ? [ino, size, mtimeMs, ctimeMs].join() : undefined;
