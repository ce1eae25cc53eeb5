import type { Database } from './database.ts';
import { uniqueName, type FileRef } from './storage.ts';

/** A file's unsaved state, and the stored version that it started from. No bytes means it was deleted. */
export interface Draft {
  file: FileRef;
  bytes: Uint8Array | undefined;
  base: string | undefined;
}

/** Copies of unsaved edits that outlive the tab. */
export interface Drafts {
  keep(draft: Draft): Promise<void>;
  drop(file: FileRef): Promise<void>;
  /** Offers the drafts of closed tabs. One that is not taken stays for another time. */
  offerOrphans(take: (draft: Draft) => boolean): Promise<void>;
}

/** Drafts in the browser's database, or none if it could not be opened. */
export function browserDrafts(database: Database | undefined): Drafts {
  const tab = uniqueName();
  // A tab holds its lock until it closes, so whoever gets that lock may take its drafts.
  const locks = 'locks' in navigator ? navigator.locks : undefined;
  void locks?.request(`lairsmith-tab-${tab}`, () => new Promise(() => {}));

  async function offer(owner: string, take: (draft: Draft) => boolean): Promise<void> {
    const range = IDBKeyRange.bound([owner], [owner, []]);
    for (const draft of (await database?.getAll('drafts', range)) ?? []) {
      if (take(draft)) await database?.delete('drafts', [owner, draft.file.pack, draft.file.path]);
    }
  }

  return {
    async keep(draft) {
      if (!database) throw new Error('There is nowhere to keep drafts.');
      const transaction = database.transaction('drafts', 'readwrite');
      const put = transaction.store.put({ ...draft, tab });
      // Without this the write would wait for the next task, which a closing tab never runs.
      transaction.commit();
      await Promise.all([put, transaction.done]);
    },
    async drop({ pack, path }) {
      await database?.delete('drafts', [tab, pack, path]);
    },
    async offerOrphans(take) {
      for (const owner of new Set((await database?.getAllKeys('drafts'))?.map(([name]) => name))) {
        if (locks) void locks.request(`lairsmith-tab-${owner}`, () => offer(owner, take));
        else await offer(owner, take);
      }
    },
  };
}
