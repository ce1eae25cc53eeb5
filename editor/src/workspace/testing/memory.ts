import { bytesOf, textOf } from '../bytes.ts';
import { Signal } from '../signal.ts';
import type { PackStorage, Rewrite, StoredFile } from '../storage.ts';

/** A storage of one pack, `mod`, whose faults a test chooses. */
export class MemoryStorage implements PackStorage {
  place = 'in memory';
  files = new Map<string, StoredFile>();
  /** Sent by a test, when the tabs are to hear of a change. */
  changed = new Signal<readonly Rewrite[] | void>();
  /** The rewrites that no test has sent yet, the oldest first. */
  untold: Rewrite[] = [];
  fault?: 'stopped' | 'refuse' | 'lose the answer';
  missing = false;
  isListed = true;

  constructor(files: Record<string, string | Uint8Array>) {
    for (const [path, data] of Object.entries(files)) this.set(path, data);
  }

  set(path: string, data: string | Uint8Array): string {
    const bytes = typeof data === 'string' ? bytesOf(data) : data;
    // As the dev server's, a version follows from the bytes.
    const version = bytes.join();
    const [stored, replaces] = [{ bytes, version }, this.files.get(path)?.version];
    if (replaces !== undefined) this.untold.push({ file: { pack: 'mod', path }, replaces, stored });
    this.files.set(path, stored);
    return version;
  }

  text(path: string): string | undefined {
    const file = this.files.get(path);
    return file && textOf(file.bytes);
  }

  read: PackStorage['read'] = async () => {
    if (this.fault === 'stopped') throw new Error('The dev server is not running.');
    const files = new Map(this.missing ? [] : this.files);
    return this.isListed ? [{ key: 'mod', label: 'mod', missing: this.missing, files }] : [];
  };

  write: PackStorage['write'] = async ({ path }, bytes, expected) => {
    if (this.fault === 'stopped') throw new Error('The dev server is not running.');
    if (this.fault === 'refuse' || !this.isListed) throw new Error('The disk is full.');
    if (this.files.get(path)?.version !== expected) return 'stale';
    if (!bytes) this.files.delete(path);
    const version = bytes && this.set(path, bytes);
    if (this.fault) throw new Error('The line went dead.');
    return { version };
  };

  watch: PackStorage['watch'] = (listener) =>
    void this.changed.listen((rewrites) => listener(rewrites ?? undefined));
}
