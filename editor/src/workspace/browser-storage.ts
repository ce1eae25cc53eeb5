import { FORMAT, type PackSource } from '@lairsmith/packs';
import { bytesOf } from './bytes.ts';
import type { Database } from './database.ts';
import { uniqueName, type PackStorage, type StoredPack } from './storage.ts';

/** A pack that holds nothing yet, and requires the one that ships. */
export function emptyPack(id: string, name: string): PackSource {
  const manifest = { format: FORMAT, id, version: '0.1.0', name, requires: { base: '^1.0.0' } };
  return { label: id, files: new Map([['pack.json', bytesOf(`${JSON.stringify(manifest, null, 2)}\n`)]]) };
}

function explain(cause: unknown): never {
  const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
  throw new Error(isFull ? "The browser's storage is full." : "The browser's storage failed.", { cause });
}

/** Packs kept in this browser, after the one that ships with the site. A first visit gets an empty pack. */
export async function browserStorage(database: Database, shipped: PackSource): Promise<PackStorage> {
  const channel = new BroadcastChannel('lairsmith-editor');
  const announce = channel.postMessage.bind(channel, 'changed');
  const base: StoredPack = {
    key: 'shipped',
    label: shipped.label,
    readOnly: `${shipped.label} ships with Lairsmith and cannot be changed. Patch it from a pack of your own.`,
    files: new Map([...shipped.files].map(([path, bytes]) => [path, { bytes, version: 'shipped' }])),
  };

  async function put(key: string, { label, files }: PackSource): Promise<string> {
    const transaction = database.transaction(['packs', 'files'], 'readwrite');
    const rows = [...files].map(([path, bytes]) => ({ pack: key, path, bytes, version: uniqueName() }));
    await Promise.all([
      transaction.done,
      transaction.objectStore('packs').put({ key, label, added: Date.now() }),
      ...rows.map((row) => transaction.objectStore('files').put(row)),
    ]).catch(explain);
    announce();
    return key;
  }

  if ((await database.count('packs')) === 0) {
    await put('first', emptyPack('my-pack', 'My pack'));
  }

  return {
    place: 'in this browser',
    async read() {
      const [packs, files] = await Promise.all([database.getAll('packs'), database.getAll('files')]);
      const own = packs
        .toSorted((a, b) => a.added - b.added)
        .map(({ key, label }) => {
          const rows = files.filter((file) => file.pack === key);
          return { key, label, files: new Map(rows.map((row) => [row.path, row])) };
        });
      return [base, ...own];
    },
    async write({ pack, path }, bytes, expected) {
      const { store, done } = database.transaction('files', 'readwrite');
      const change = async () => {
        if ((await store.get([pack, path]))?.version !== expected) return 'stale' as const;
        const version = uniqueName();
        await (bytes ? store.put({ pack, path, bytes, version }) : store.delete([pack, path]));
        return bytes ? { version } : {};
      };
      const [, result] = await Promise.all([done, change()]).catch(explain);
      announce();
      return result;
    },
    watch: (listener) => channel.addEventListener('message', listener),
    shelf: {
      add: (source) => put(uniqueName(), source),
      async remove(key) {
        const transaction = database.transaction(['packs', 'files'], 'readwrite');
        await Promise.all([
          transaction.done,
          transaction.objectStore('packs').delete(key),
          transaction.objectStore('files').delete(IDBKeyRange.bound([key], [key, []])),
        ]).catch(explain);
        announce();
      },
    },
  };
}
