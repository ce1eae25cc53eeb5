import { copyEarlierBuild, openStore as openAnyStore, type Store, type Tab } from '@lairsmith/mods';
import { copyFolderStorage } from './folder-storage.ts';

/** A built site: the id that its storage goes by in any folder, and the ids of the packs that it ships. */
export interface Site {
  id: string;
  packs: readonly string[];
}

/** The store of a site, or with none, that of the page's folder. */
export const openStore = (tab: Tab, site?: Site): Store =>
  openAnyStore(tab, site?.id, async (store) => {
    if (site) await copyEarlierBuild(store);
    await copyFolderStorage(store, site?.packs);
  });
