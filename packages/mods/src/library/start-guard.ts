import type { Store } from '../storage/store.ts';

const LOADING = 'loading-mods';

/** Whether a start hung or crashed: it left its mark, and is neither over nor under way in a living tab. */
export async function lastStartHung(store: Store): Promise<boolean> {
  const key = store.key(LOADING);
  const { tab } = store;
  const isMarked = () => tab.local.get(key) !== undefined;
  // Another tab's start may begin or end while the lock is asked about.
  return isMarked() && !(await tab.isHeld(key)) && isMarked();
}

/** Keeps a mark for as long as some work takes. A page that answers to a reload takes its mark away. */
export async function guardStart<Result>(store: Store, work: () => Promise<Result>): Promise<Result> {
  const key = store.key(LOADING);
  const { tab } = store;
  const unmark = () => tab.local.remove(key);
  const ends = [unmark, tab.hold(key), tab.onLeave(unmark)];
  tab.local.set(key, '');
  try {
    return await work();
  } finally {
    for (const end of ends) end();
  }
}
