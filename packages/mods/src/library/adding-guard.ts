import type { Store } from '../storage/store.ts';

const ADDING = 'adding-mods';

/** Whether this tab's last page ended while it was adding files. It says so once. */
export function lastAddingWasCut(store: Store): boolean {
  const key = store.key(ADDING);
  const wasCut = store.tab.session.get(key) !== undefined;
  store.tab.session.remove(key);
  return wasCut;
}

/** Keeps a mark that outlives a reload, for as long as files are being added. */
export async function guardAdding(store: Store, work: () => Promise<void>): Promise<void> {
  const key = store.key(ADDING);
  store.tab.session.set(key, '');
  try {
    await work();
  } finally {
    store.tab.session.remove(key);
  }
}
