import { finishPendingWrites } from './claim.ts';
import { copyFolderStorage } from './folder-storage.ts';
import { Store } from './store.ts';
import type { Tab } from './tab.ts';

/** A built site: the id that its storage goes by in any folder, and the ids of the packs that it ships. */
export interface Site {
  id: string;
  packs: readonly string[];
}

/** A site that is rebuilt in place may come with another id. It starts with a copy of what the last one stored. */
async function copyEarlierBuild(store: Store): Promise<void> {
  const { tab } = store;
  const key = `lairsmith-site ${tab.folder}`;
  const earlierId = tab.local.get(key) ?? store.id;
  if (earlierId !== store.id) {
    const earlier = new Store(earlierId, tab, finishPendingWrites);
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

/** The store of a site, or with none, that of the page's folder. */
export const openStore = (tab: Tab, site?: Site): Store =>
  new Store(site?.id ?? tab.folder, tab, async (store) => {
    if (site) await copyEarlierBuild(store);
    await copyFolderStorage(store, site?.packs);
    await finishPendingWrites(store);
  });
