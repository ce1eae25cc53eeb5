import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { Draft } from './drafts.ts';
import type { FileRef, StoredFile } from './storage.ts';

interface Schema extends DBSchema {
  packs: { key: string; value: { key: string; label: string; added: number } };
  files: { key: [string, string]; value: FileRef & StoredFile };
  drafts: { key: [string, string, string]; value: Draft };
}

/** What the editor keeps in the browser. */
export type Database = IDBPDatabase<Schema>;

/** A store in a transaction that changes packs. */
export type WritableStore<Name extends 'packs' | 'files'> = IDBPObjectStore<
  Schema,
  ('packs' | 'files')[],
  Name,
  'readwrite'
>;

/** The keys whose first part is this. */
export const startingWith = (first: string): IDBKeyRange => IDBKeyRange.bound([first], [first, []]);

const FORMAT = 1;

/** Opens the browser's workspace, or a site's own. One of a newer format is refused, and left as it is. */
export async function openDatabase(site?: string): Promise<Database> {
  try {
    return await openDB<Schema>(`lairsmith-editor${site ? ` ${site}` : ''}`, FORMAT, {
      upgrade(database) {
        database.createObjectStore('packs', { keyPath: 'key' });
        database.createObjectStore('files', { keyPath: ['pack', 'path'] });
        database.createObjectStore('drafts', { keyPath: ['tab', 'file.pack', 'file.path'] });
      },
    });
  } catch (cause) {
    const isNewer = cause instanceof DOMException && cause.name === 'VersionError';
    throw new Error(
      isNewer
        ? `This browser holds a workspace newer than format ${FORMAT}. Open it with a newer Lairsmith.`
        : 'This browser does not let the editor store anything.',
      { cause },
    );
  }
}
