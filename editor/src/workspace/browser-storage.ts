import { uniqueName } from '@lairsmith/core';
import { FORMAT, parseJson, type PackSource } from '@lairsmith/packs';
import { bytesOf, textOf } from './bytes.ts';
import { startingWith, type Database, type WritableStore } from './database.ts';
import type { PackStorage, StoredPack } from './storage.ts';

/** A pack that holds nothing yet, and requires those that ship. */
export function emptyPack(id: string, name: string, shipped: readonly PackSource[] = []): PackSource {
  const required = shipped.flatMap(({ files }) => {
    const parsed = parseJson(textOf(files.get('pack.json') ?? new Uint8Array()) ?? '');
    const base = (parsed.ok ? parsed.value : undefined) as { id: string; version: string } | undefined;
    return base ? [[base.id, `^${base.version}`] as const] : [];
  });
  const requires = required.length > 0 ? Object.fromEntries(required) : undefined;
  const manifest = { format: FORMAT, id, version: '0.1.0', name, requires };
  return { label: id, files: new Map([['pack.json', bytesOf(`${JSON.stringify(manifest, null, 2)}\n`)]]) };
}

function explain(cause: unknown): never {
  const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
  throw new Error(isFull ? "The browser's storage is full." : "The browser's storage failed.", { cause });
}

interface Stores {
  packs: WritableStore<'packs'>;
  files: WritableStore<'files'>;
}

async function addPack(stores: Stores, { label, files }: PackSource): Promise<string> {
  const key = uniqueName();
  await Promise.all([
    stores.packs.put({ key, label, added: Date.now() }),
    ...[...files].map(([path, bytes]) => stores.files.put({ pack: key, path, bytes, version: uniqueName() })),
  ]);
  return key;
}

/** Packs kept in this browser, after those that ship with the site. A first visit gets an empty pack. */
export async function browserStorage(
  database: Database,
  shipped: readonly PackSource[],
): Promise<PackStorage> {
  const channel = new BroadcastChannel(database.name);
  const fixed = shipped.map(({ label, files }, index): StoredPack => ({
    key: `shipped${index || ''}`,
    label,
    readOnly: `${label} ships with the game and cannot be changed. Patch it from a pack of your own.`,
    files: new Map([...files].map(([path, bytes]) => [path, { bytes, version: 'shipped' }])),
  }));

  /** Reads and writes in one transaction, so that no other tab comes between, and then tells the others. */
  async function change<Result>(work: (stores: Stores) => Promise<Result>): Promise<Result> {
    const transaction = database.transaction(['packs', 'files'], 'readwrite');
    const stores = { packs: transaction.objectStore('packs'), files: transaction.objectStore('files') };
    const [, result] = await Promise.all([transaction.done, work(stores)]).catch(explain);
    channel.postMessage('changed');
    return result;
  }

  await change(async (stores) => {
    if ((await stores.packs.count()) === 0) await addPack(stores, emptyPack('my-pack', 'My pack', shipped));
  });

  return {
    place: 'in this browser',
    async read() {
      const transaction = database.transaction(['packs', 'files']);
      const [packs, files] = await Promise.all([
        transaction.objectStore('packs').getAll(),
        transaction.objectStore('files').getAll(),
      ]).catch(explain);
      const own = packs
        .toSorted((a, b) => a.added - b.added)
        .map(({ key, label }) => {
          const rows = files.filter((file) => file.pack === key);
          return { key, label, files: new Map(rows.map((row) => [row.path, row])) };
        });
      return [...fixed, ...own];
    },
    write: ({ pack, path }, bytes, expected) =>
      change(async ({ packs, files }) => {
        const [owner, stored] = await Promise.all([packs.get(pack), files.get([pack, path])]);
        if (!owner || stored?.version !== expected) return 'stale';
        const version = uniqueName();
        await (bytes ? files.put({ pack, path, bytes, version }) : files.delete([pack, path]));
        return bytes ? { version } : {};
      }),
    watch: (listener) => channel.addEventListener('message', () => listener()),
    shelf: {
      add: (source) => change((stores) => addPack(stores, source)),
      remove: (key) =>
        change(async ({ packs, files }) => {
          await Promise.all([packs.delete(key), files.delete(startingWith(key))]);
        }),
    },
  };
}
