import { bytesOf, textOf } from '../bytes.ts';
import type { Draft, Drafts } from '../drafts.ts';
import { Saver } from '../saver.ts';
import { fileId, type PackStorage, type StoredFile } from '../storage.ts';
import { Workspace } from '../workspace.ts';

/** A storage of one pack, `mod`, whose faults a test chooses. */
export class MemoryStorage implements PackStorage {
  place = 'in memory';
  files = new Map<string, StoredFile>();
  drafts = new Map<string, Draft>();
  fault?: 'refuse' | 'lose the answer';
  missing = false;
  isListed = true;
  #versions = 0;

  constructor(files: Record<string, string | Uint8Array>) {
    for (const [path, data] of Object.entries(files)) this.set(path, data);
  }

  set(path: string, data: string | Uint8Array): string {
    const version = String(this.#versions++);
    this.files.set(path, { bytes: typeof data === 'string' ? bytesOf(data) : data, version });
    return version;
  }

  text(path: string): string | undefined {
    const file = this.files.get(path);
    return file && textOf(file.bytes);
  }

  read: PackStorage['read'] = async () =>
    !this.isListed
      ? []
      : [{ key: 'mod', label: 'mod', missing: this.missing, files: new Map(this.missing ? [] : this.files) }];

  write: PackStorage['write'] = async ({ path }, bytes, expected) => {
    if (this.fault === 'refuse' || !this.isListed) throw new Error('The disk is full.');
    if (this.files.get(path)?.version !== expected) return 'stale';
    this.files.delete(path);
    const version = bytes && this.set(path, bytes);
    if (this.fault) throw new Error('The line went dead.');
    return { version };
  };

  watch(): void {}

  /** Opens it as a new tab would. */
  async open(): Promise<Saver> {
    const drafts: Drafts = {
      keep: async (draft) => void this.drafts.set(fileId(draft.file), draft),
      drop: async (file) => void this.drafts.delete(fileId(file)),
      offerOrphans: async (take) => Array.from(this.drafts.values()).forEach(take),
    };
    const saver = new Saver(new Workspace(), this, drafts);
    await saver.open();
    return saver;
  }
}
