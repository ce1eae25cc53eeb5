import { uniqueName } from '@lairsmith/core';
import { startingWith, type Database } from './database.ts';
import { type Contents, type FileRef } from './storage.ts';

/** A file's unsaved state, and what is needed to merge it with whatever is stored by the time it is saved. */
export interface Draft {
  /** The tab that began it. Only the holder of that tab's lock may change it. */
  tab: string;
  file: FileRef;
  bytes: Contents;
  /** The stored version that it started from. */
  base: string | undefined;
  /** The bytes of that version. The drafts of Lairsmith 0.1.0 lack them, and cannot be merged. */
  baseBytes?: Contents;
  /** What was last sent, in case it was written and only the answer got lost. */
  sent?: { bytes: Contents };
}

/** Copies of unsaved edits that outlive the tab. */
export interface Drafts {
  /** This tab's name. */
  tab: string;
  keep(draft: Draft): Promise<void>;
  drop(draft: Draft): Promise<void>;
  /** The drafts of closed tabs that have passed to this one. No other tab gets them while this one is open. */
  inherited(): Promise<Draft[]>;
  /** Calls back when more may have passed to it. */
  watch(listener: () => void): void;
}

/** Stands in when the browser's database cannot be opened. */
export const noDrafts: Drafts = {
  tab: '',
  keep: () => Promise.reject(new Error('There is nowhere to keep drafts.')),
  drop: () => Promise.resolve(),
  inherited: () => Promise.resolve([]),
  watch() {},
};

/** The part of Web Locks that drafts use. */
export interface Locks {
  request(name: string, granted: () => Promise<never>): unknown;
}

/**
 * Drafts in the browser's database. Each has one writer at a time, so it is kept without reading first, which a
 * closing tab has no time for. Tabs that hear of another's drafts queue for its lock, and so inherit them.
 */
export async function browserDrafts(database: Database, locks: Locks | undefined): Promise<Drafts> {
  const tab = uniqueName();
  const channel = new BroadcastChannel(`${database.name}-drafts`);
  const [known, closed] = [new Set([tab]), new Set<string>()];
  let onInherit = () => {};
  let hasLooked = false;
  const owners = async () => (await database.getAllKeys('drafts')).map(([owner]) => owner);
  const holdUntilClosed = (owner: string, granted: () => void) =>
    locks?.request(`lairsmith-tab-${owner}`, () => new Promise(() => granted()));

  if (locks) await new Promise<void>((granted) => holdUntilClosed(tab, granted));
  // A page on plain HTTP has no locks, and takes the drafts that it finds on opening to be those of closed tabs.
  else for (const owner of await owners()) closed.add(owner);

  function follow(other: string): void {
    if (known.has(other)) return;
    known.add(other);
    holdUntilClosed(other, () => {
      closed.add(other);
      onInherit();
    });
  }
  channel.addEventListener('message', ({ data }: MessageEvent<string>) => follow(data));

  const begin = () => database.transaction('drafts', 'readwrite');
  async function changeAtOnce(
    change: (store: ReturnType<typeof begin>['store']) => Promise<unknown>,
  ): Promise<void> {
    const transaction = begin();
    const request = change(transaction.store);
    // Without this the write would wait for the next task, which a closing tab never runs.
    transaction.commit();
    await Promise.all([request, transaction.done]);
  }

  return {
    tab,
    keep(draft) {
      const kept = changeAtOnce((store) => store.put(draft));
      channel.postMessage(draft.tab);
      return kept;
    },
    drop: ({ tab: owner, file }) => changeAtOnce((store) => store.delete([owner, file.pack, file.path])),
    async inherited() {
      const looking = owners().then((found) => found.forEach(follow));
      // A tab that is found later calls `onInherit` once it has closed, so only the first look is waited for.
      if (hasLooked) looking.catch(() => {});
      else await looking;
      hasLooked = true;
      const drafts = [...closed].map((owner) => database.getAll('drafts', startingWith(owner)));
      return (await Promise.all(drafts)).flat();
    },
    watch: (listener) => (onInherit = listener),
  };
}
