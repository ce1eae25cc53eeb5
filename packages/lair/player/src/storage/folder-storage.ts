// Lairsmith 0.1.0 kept a game's records in localStorage and its mods in a database of their own, both
// under the page's folder. They are copied into the Store, and left as they are.
import { field } from '@lairsmith/packs';
import { hashText } from '@lairsmith/core';
import { openDB } from 'idb';
import {
  fromJson,
  LIBRARY,
  readLibrary,
  usable,
  type Store,
  type Tab,
  type Transaction,
} from '@lairsmith/mods';
import { readSave, SAVES } from './saves.ts';

const KEY = /^lairsmith:(\/(?:[^]*?\/)?):([^]+)$/;

/** The hash of each record as it was last copied. */
const copiedRecords = field.object({ format: field.integer(), hashes: field.record(field.integer()) });

const hashOf = (value: unknown) =>
  hashText(JSON.stringify(value, (_, part: unknown) => (part instanceof Uint8Array ? part.length : part)));

async function readLibraries(): Promise<[key: string, library: unknown][]> {
  const database = await openDB('lairsmith-player', 1, {
    upgrade: (made) => made.createObjectStore('libraries'),
  });
  const { store } = database.transaction('libraries');
  database.close();
  const [keys, libraries] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, at) => [`${key as string}${LIBRARY}`, libraries[at]]);
}

/** The records of each folder of this host, by name. */
async function readFolders({ local }: Tab): Promise<Map<string, Map<string, unknown>>> {
  const texts = local.keys('lairsmith:').map((key) => [key, fromJson(local.get(key) ?? '')] as const);
  const folders = new Map<string, Map<string, unknown>>();
  for (const [key, value] of [...texts, ...(await readLibraries().catch(() => []))]) {
    const [, folder, name] = KEY.exec(key) ?? [];
    if (folder && name) folders.set(folder, (folders.get(folder) ?? new Map()).set(name, value));
  }
  return folders;
}

/** When a folder was last played with just these packs of its own, as its saves and leaderboards tell. */
function lastPlayed(records: Map<string, unknown>, shipped: readonly string[]): number | undefined {
  const library = readLibrary(records.get(LIBRARY));
  const mods = 'value' in library ? library.value.profiles.flatMap((profile) => profile.mods) : [];
  const isThisGame = (packs: string[]) =>
    packs
      .filter((pack) => !mods.some(({ id }) => id === pack))
      .toSorted()
      .join() === shipped.toSorted().join();
  const times = [...records].flatMap(([name, record]) => {
    const board = /^scores:[^:]+:[^:]+:(.+)/.exec(name)?.[1];
    if (board) return isThisGame(board.split(',').map((pack) => pack.replace(/@.*/, ''))) ? 0 : [];
    const save = readSave(record);
    return 'value' in save && isThisGame(save.value.packs.map(({ id }) => id)) ? save.value.savedAt : [];
  });
  return times.length > 0 ? Math.max(...times) : undefined;
}

async function copyRecords(records: Transaction, folder: string, old: Map<string, unknown>): Promise<void> {
  const mark = `copied:${folder}`;
  const hashes = { ...usable(copiedRecords, await records.get(mark))?.hashes };
  const fresh = [...old].filter(([name, value]) => hashOf(value) !== hashes[name]);
  for (const [name, value] of fresh) {
    // A tab of 0.1.0 may have played on since the last copy. What has changed here too is never written over.
    const here = await records.get(name);
    if (here === undefined || hashOf(here) === hashes[name]) await records.put(name, value);
    else if (name.startsWith(SAVES)) await records.put(`${name}-${hashOf(value) >>> 0}`, value);
    hashes[name] = hashOf(value);
  }
  if (fresh.length > 0) await records.write(mark, { hashes });
}

/**
 * Copies what is stored under this page's folder. A site with nothing stored at all, which gives its
 * `shipped` packs, takes the folder where just those were last played: that was its earlier upload.
 */
export async function copyFolderStorage(store: Store, shipped?: readonly string[]): Promise<void> {
  const folders = await readFolders(store.tab);
  if (folders.size === 0) return;
  await store.update(async (records) => {
    const own = folders.get(store.tab.folder);
    if (own) return copyRecords(records, store.tab.folder, own);
    if (!shipped || (await records.names('')).length > 0) return;
    const [latest] = [...folders]
      .map(([folder, old]) => ({ folder, old, at: lastPlayed(old, shipped) ?? -1 }))
      .toSorted((a, b) => b.at - a.at);
    if (latest && latest.at >= 0) await copyRecords(records, latest.folder, latest.old);
  });
}
