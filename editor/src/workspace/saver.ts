import { sameBytes } from './bytes.ts';
import type { Draft, Drafts } from './drafts.ts';
import { Signal } from './signal.ts';
import { fileId, type FileRef, type PackStorage, type StoredFile, type StoredPack } from './storage.ts';
import type { Pack, Workspace } from './workspace.ts';

/** A file whose bytes here are not the stored ones. */
interface Unsaved {
  file: FileRef;
  /** The stored version that the edits started from. */
  base: string | undefined;
  /** What was last sent, in case it was written and only the answer got lost. */
  sent?: { bytes: Uint8Array | undefined };
}

const SAVE_DELAY_MS = 150;
const RETRY_DELAY_MS = 2000;

const describe = ({ key, label, readOnly, missing, problems }: Pack | StoredPack) =>
  JSON.stringify([key, label, readOnly, missing, problems]);

/** Keeps a workspace and its storage in step, and never lets either overwrite what the other has not seen. */
export class Saver {
  readonly changed = new Signal();
  /** Why the storage could not be read or written just now. */
  failure: string | undefined;
  /** Whether the browser holds a copy of the unsaved edits, for when this tab closes. */
  draftsKept = true;
  #stored = new Map<string, Map<string, StoredFile>>();
  #unsaved = new Map<string, Unsaved>();
  #queue = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly workspace: Workspace,
    readonly storage: PackStorage,
    private readonly drafts: Drafts,
  ) {}

  /** Reads the packs, and takes up what a closed tab left unsaved. Rejects if nothing can be read. */
  async open(): Promise<void> {
    await this.#read();
    this.workspace.changed.listen((files) => this.#edited(files));
    this.storage.watch(() => void this.sync());
    await this.drafts.offerOrphans((draft) => this.#adopt(draft));
  }

  /** The files that are not stored as they are here. */
  get unsaved(): FileRef[] {
    return [...this.#unsaved.values()].map(({ file }) => file);
  }

  /** The files that were changed both here and outside. They are not saved until one side is chosen. */
  get conflicts(): FileRef[] {
    return [...this.#unsaved.values()].filter((entry) => this.#isConflict(entry)).map(({ file }) => file);
  }

  /** A file's bytes in the storage. */
  storedBytes(file: FileRef): Uint8Array | undefined {
    return this.#storedFile(file)?.bytes;
  }

  /** Ends a conflict. The side not chosen is one undo away. */
  resolve(file: FileRef, side: 'mine' | 'theirs'): void {
    const mine = this.workspace.bytes(file);
    this.workspace.record(`Take the other ${file.path}`, [{ file, bytes: this.storedBytes(file) }]);
    if (side === 'mine') this.workspace.record(`Keep my ${file.path}`, [{ file, bytes: mine }]);
  }

  /** Reads what changed outside, then writes what changed here. */
  sync(): Promise<void> {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(async () => {
      try {
        await this.#read();
        await this.#writeAll();
        this.failure = undefined;
      } catch (error) {
        this.failure = error instanceof Error ? error.message : String(error);
        if (this.#unsaved.size > 0) this.#syncIn(RETRY_DELAY_MS);
      }
      this.changed.send();
    });
    return this.#queue;
  }

  #syncIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sync(), delay);
  }

  #storedFile({ pack, path }: FileRef): StoredFile | undefined {
    return this.#stored.get(pack)?.get(path);
  }

  #isConflict({ file, base }: Unsaved): boolean {
    return this.#storedFile(file)?.version !== base;
  }

  #edited(files: readonly FileRef[]): void {
    for (const file of files) this.#track(file);
    if (this.#unsaved.size > 0) this.#syncIn(SAVE_DELAY_MS);
    this.changed.send();
  }

  /** Brings a file's entry among the unsaved, and its draft, up to date. */
  #track(file: FileRef): void {
    const [id, bytes, stored] = [fileId(file), this.workspace.bytes(file), this.#storedFile(file)];
    const known = this.#unsaved.get(id);
    if (sameBytes(bytes, stored?.bytes) && !known?.sent) {
      if (this.#unsaved.delete(id)) this.#note(this.drafts.drop(file));
      return;
    }
    const entry = known ?? { file, base: stored?.version };
    this.#unsaved.set(id, entry);
    this.#note(this.drafts.keep({ file, bytes, base: entry.base }));
  }

  #note(drafting: Promise<void>): void {
    const settle = (kept: boolean) => {
      if (this.draftsKept === kept) return;
      this.draftsKept = kept;
      this.changed.send();
    };
    drafting.then(
      () => settle(true),
      () => settle(false),
    );
  }

  #adopt({ file, bytes, base }: Draft): boolean {
    const pack = this.workspace.pack(file.pack);
    if (!pack || this.#unsaved.has(fileId(file))) return false;
    if (sameBytes(bytes, this.storedBytes(file))) return true;
    this.#unsaved.set(fileId(file), { file, base });
    this.workspace.record(`Recover unsaved ${file.path}`, [{ file, bytes }]);
    return true;
  }

  async #read(): Promise<void> {
    const packs = await this.storage.read();
    const outside: { file: FileRef; bytes?: Uint8Array }[] = [];
    const listed = packs.map((pack): Pack => {
      const [open, before] = [this.workspace.pack(pack.key), this.#stored.get(pack.key)];
      if (!pack.missing) this.#stored.set(pack.key, new Map(pack.files));
      if (!open)
        return { ...pack, files: new Map([...pack.files].map(([path, { bytes }]) => [path, bytes])) };
      for (const path of pack.missing ? [] : new Set([...(before?.keys() ?? []), ...pack.files.keys()])) {
        const [file, now] = [{ pack: pack.key, path }, pack.files.get(path)];
        if (now?.version === before?.get(path)?.version || this.#unsaved.has(fileId(file))) continue;
        outside.push({ file, bytes: now?.bytes });
      }
      return describe(open) === describe(pack) ? open : { ...pack, files: open.files };
    });
    const unlisted = this.workspace.packs.filter(({ key }) => !packs.some((pack) => pack.key === key));
    const held = unlisted.filter(({ key }) => this.unsaved.some((file) => file.pack === key));
    for (const pack of unlisted) if (!held.includes(pack)) this.#stored.delete(pack.key);
    this.workspace.setPacks([
      ...listed,
      ...held.map((pack) => (pack.missing ? pack : { ...pack, missing: true })),
    ]);
    const what = outside.length === 1 ? outside[0]?.file.path : `${outside.length} files`;
    this.workspace.record(`Outside change to ${what}`, outside);

    for (const entry of this.#unsaved.values()) {
      const stored = this.#storedFile(entry.file);
      if (entry.sent && sameBytes(entry.sent.bytes, stored?.bytes)) entry.base = stored?.version;
      entry.sent = undefined;
      if (sameBytes(this.workspace.bytes(entry.file), stored?.bytes)) this.#track(entry.file);
    }
  }

  /** One file that cannot be written does not hold up the others. */
  async #writeAll(): Promise<void> {
    const failures: unknown[] = [];
    for (const entry of Array.from(this.#unsaved.values())) {
      if (!this.#unsaved.has(fileId(entry.file)) || this.#isConflict(entry)) continue;
      await this.#write(entry).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  async #write(entry: Unsaved): Promise<void> {
    const { file } = entry;
    const bytes = this.workspace.bytes(file);
    entry.sent = { bytes };
    const result = await this.storage.write(file, bytes, entry.base);
    entry.sent = undefined;
    if (result === 'stale') {
      await this.#read();
      if (this.#isConflict(entry)) return;
      throw new Error(`${file.path} cannot be written: another file is in its place.`);
    }
    const files = this.#stored.get(file.pack);
    if (bytes && result.version) files?.set(file.path, { bytes, version: result.version });
    else files?.delete(file.path);
    entry.base = result.version;
    this.#track(file);
  }
}
