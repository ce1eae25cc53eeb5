import { finishPendingWrites } from './claim.ts';
import { Store } from './store.ts';
import type { Tab } from './tab.ts';

/** The store with an id, or with none, that of the page's folder. `migrate` first brings in what was stored elsewhere. */
export const openStore = (tab: Tab, id = tab.folder, migrate?: (store: Store) => Promise<void>): Store =>
  new Store(id, tab, async (store) => {
    await migrate?.(store);
    await finishPendingWrites(store);
  });

/** A site that is rebuilt in place may come with another id. It starts with a copy of what the last one stored. */
export async function copyEarlierBuild(store: Store): Promise<void> {
  const { tab } = store;
  const key = `lairsmith-site ${tab.folder}`;
  const earlierId = tab.local.get(key) ?? store.id;
  if (earlierId !== store.id) {
    const earlier = openStore(tab, earlierId);
    await earlier.ready;
    earlier.close();
    const done = await store.update(async (records) => {
      if ((await records.names('')).length > 0) return;
      for (const name of earlier.names('')) await records.put(name, earlier.get(name));
    });
    if (!done) return;
  }
  tab.local.set(key, store.id);
}
