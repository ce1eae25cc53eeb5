import type { FileChange, FileRef, PackInfo, StoredFile, StoredPack } from './storage.ts';
import type { Pack } from './workspace.ts';

const describe = ({ key, label, readOnly, missing, problems }: PackInfo) =>
  JSON.stringify([key, label, readOnly, missing, problems]);

/** What a storage held when it was last read or written. A pack that has gone keeps the files that it had. */
export class StoredPacks {
  #listed: readonly StoredPack[] = [];
  #files = new Map<string, Map<string, StoredFile>>();

  file({ pack, path }: FileRef): StoredFile | undefined {
    return this.#files.get(pack)?.get(path);
  }

  /** Notes a write. */
  put({ pack, path }: FileRef, stored: StoredFile | undefined): void {
    if (stored) this.#files.get(pack)?.set(path, stored);
    else this.#files.get(pack)?.delete(path);
  }

  /** Notes a fresh read, and gives the files that have changed. */
  update(packs: readonly StoredPack[]): FileChange[] {
    this.#listed = packs;
    return packs.flatMap(({ key, missing, files }) => {
      if (missing) return [];
      const before = this.#files.get(key) ?? new Map<string, StoredFile>();
      this.#files.set(key, new Map(files));
      return [...new Set([...before.keys(), ...files.keys()])]
        .filter((path) => before.get(path)?.version !== files.get(path)?.version)
        .map((path) => ({ file: { pack: key, path }, bytes: files.get(path)?.bytes }));
    });
  }

  /** The packs that a workspace is to have in place of those open. One with unsaved edits is never closed. */
  packsFor(open: readonly Pack[], unsaved: ReadonlySet<string>): Pack[] {
    const listed = this.#listed.map((pack): Pack => {
      const known = open.find(({ key }) => key === pack.key);
      if (known) return describe(known) === describe(pack) ? known : { ...pack, files: known.files };
      const files = [...(this.#files.get(pack.key) ?? [])];
      return { ...pack, files: new Map(files.map(([path, { bytes }]) => [path, bytes])) };
    });
    const held = open.filter(({ key }) => unsaved.has(key) && !listed.some((pack) => pack.key === key));
    return [...listed, ...held.map((pack) => (pack.missing ? pack : { ...pack, missing: true }))];
  }
}
