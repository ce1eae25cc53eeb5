import { sameBytes } from '@lairsmith/packs';
import type { Draft, Drafts } from './drafts.ts';
import { isConflict, type Sides } from './merge/merge-file.ts';
import { rebase } from './rebase.ts';
import { Signal } from './signal.ts';
import {
  fileId,
  type FileChange,
  type FileRef,
  type PackStorage,
  type Rewrite,
  type StoredFile,
} from './storage.ts';
import { StoredPacks } from './stored-packs.ts';
import type { Conflict, Workspace } from './workspace.ts';

const SAVE_DELAY_MS = 150;
const RETRY_DELAY_MS = 2000;
/** The read that follows a rewrite waits until the game has shown it. */
const CONFIRM_DELAY_MS = 100;

const draftId = ({ tab, file }: Draft) => `${tab}/${fileId(file)}`;
const basedOn = (stored: StoredFile | undefined) => ({
  base: stored?.version,
  baseBytes: stored?.bytes,
  sent: undefined,
});

/** Keeps a workspace and its storage in step, and never lets either overwrite what the other has not seen. */
export class Saver {
  readonly changed = new Signal();
  /** Why the storage could not be read or written just now. */
  failure: string | undefined;
  #stored = new StoredPacks();
  /** A draft for each file whose bytes here are not the stored ones. */
  #unsaved = new Map<string, Draft>();
  #conflicts = new Set<string>();
  /** The files whose latest draft the browser would not take. */
  #unkept = new Set<string>();
  /** Closed tabs' drafts, each waiting for its file to be saved here. */
  #waiting: Draft[] = [];
  #adopted = new Set<string>();
  #running = Promise.resolve();
  #next: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly workspace: Workspace,
    readonly storage: PackStorage,
    private readonly drafts: Drafts,
  ) {}

  /** Reads the packs, and takes up what closed tabs left unsaved. Rejects if nothing can be read. */
  async open(): Promise<void> {
    this.workspace.changed.listen((files) => this.#edited(files));
    await this.#read();
    this.storage.watch((rewrites) => void (rewrites ? this.#take(rewrites) : this.sync()));
    this.drafts.watch(() => void this.sync());
    // For what came about before the watching began.
    await this.sync();
  }

  /** The files that have edits which are not stored. */
  get unsaved(): FileRef[] {
    const drafts = [...this.#unsaved.values(), ...this.#waiting];
    return [...new Map(drafts.map(({ file }) => [fileId(file), file])).values()];
  }

  /** Whether the browser holds a copy of the unsaved edits, for when this tab closes. */
  get draftsKept(): boolean {
    return [...this.#unkept].every((id) => !this.#unsaved.has(id));
  }

  /** The files that were changed in the same place here and outside. They are not saved until a side is chosen. */
  get conflicts(): FileRef[] {
    return [...this.#conflicts].flatMap((id) => this.#unsaved.get(id)?.file ?? []);
  }

  /** The two sides of a file while it is in conflict, and whether the unsaved one came from a closed tab. */
  conflictIn(file: FileRef): (Conflict & { isInherited: boolean }) | undefined {
    const draft = this.#conflicts.has(fileId(file)) ? this.#unsaved.get(fileId(file)) : undefined;
    return (
      draft && { file, ...rebase(draft, this.#stored.file(file)), isInherited: draft.tab !== this.drafts.tab }
    );
  }

  /** Ends a conflict. The side not chosen is one undo away. */
  resolve(file: FileRef, side: keyof Sides): void {
    const [conflict, draft] = [this.conflictIn(file), this.#unsaved.get(fileId(file))];
    if (!conflict || !draft) return;
    const [chosen, other] =
      side === 'mine' ? [conflict.mine, conflict.theirs] : [conflict.theirs, conflict.mine];
    this.#conflicts.delete(fileId(file));
    this.#unsaved.set(fileId(file), { ...draft, ...basedOn(this.#stored.file(file)) });
    this.workspace.receive([{ file, bytes: other }]);
    this.workspace.transact(`${side === 'mine' ? 'Keep my' : 'Take the other'} ${file.path}`, (transaction) =>
      transaction.put({ file, bytes: chosen }),
    );
    this.#edited([file]);
  }

  /** Reads what changed outside, then writes what changed here. Calls that come while it waits its turn share it. */
  sync(): Promise<void> {
    clearTimeout(this.#timer);
    this.#next ??= this.#running = this.#running.then(async () => {
      this.#next = undefined;
      try {
        await this.#read();
        await this.#writeAll();
        this.failure = undefined;
        if (this.#waiting.some(({ file }) => !this.#unsaved.has(fileId(file)))) void this.sync();
      } catch (error) {
        this.failure = error instanceof Error ? error.message : String(error);
        if (this.unsaved.length > 0) this.#syncIn(RETRY_DELAY_MS);
      }
      this.changed.send();
    });
    return this.#next;
  }

  /**
   * Takes in rewrites ahead of the read that would find them, if each follows what is known here and meets no draft.
   * They wait their turn, since a read or a write that is under way may be older or newer.
   */
  async #take(rewrites: readonly Rewrite[]): Promise<void> {
    await this.#running;
    const isNext = ({ file, replaces }: Rewrite) =>
      this.#stored.file(file)?.version === replaces && !this.#unsaved.has(fileId(file));
    if (!rewrites.every(isNext)) return this.sync();
    setTimeout(() => void this.sync(), CONFIRM_DELAY_MS);
    for (const { file, stored } of rewrites) this.#stored.put(file, stored);
    this.workspace.receive(rewrites.map(({ file, stored }) => ({ file, bytes: stored.bytes })));
  }

  #syncIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sync(), delay);
  }

  #edited(files: readonly FileRef[]): void {
    for (const file of files) this.#track(file);
    if (this.unsaved.length > 0) this.#syncIn(SAVE_DELAY_MS);
    this.changed.send();
  }

  /** Brings a file's draft up to date, in memory and in the browser, or ends it if the file is as stored. */
  #track(file: FileRef, update: Partial<Draft> = {}): void {
    const [id, bytes, stored] = [fileId(file), this.workspace.bytes(file), this.#stored.file(file)];
    const known = this.#unsaved.get(id) ?? { tab: this.drafts.tab, file, ...basedOn(stored) };
    const draft = { ...known, ...update, bytes };
    if (sameBytes(bytes, stored?.bytes) && !draft.sent) {
      this.#conflicts.delete(id);
      // A draft that stays behind is found to be saved by the tab that inherits it.
      if (this.#unsaved.delete(id)) this.drafts.drop(draft).catch(() => {});
      return;
    }
    this.#unsaved.set(id, draft);
    this.drafts.keep(draft).then(
      () => this.#unkept.delete(id) && this.changed.send(),
      () => this.#unkept.add(id) && this.changed.send(),
    );
  }

  async #read(): Promise<void> {
    // Drafts first, so that none is based on a version newer than those read.
    const inherited = await this.drafts.inherited().catch(() => []);
    const outside = this.#stored.update(await this.storage.read());
    const drafted = new Set([...this.#unsaved.values()].map(({ file }) => file.pack));
    this.workspace.setPacks(this.#stored.packsFor(this.workspace.packs, drafted));
    const changes = new Map(outside.map((change) => [fileId(change.file), change]));
    this.#adopt(inherited);
    const rebased: FileRef[] = [];
    for (const [id, draft] of this.#unsaved) {
      const change = this.#merge(draft);
      if (change) rebased.push(draft.file);
      changes.set(id, change ?? { file: draft.file, bytes: draft.bytes });
    }
    this.workspace.receive([...changes.values()]);
    for (const file of rebased) this.#track(file);
  }

  /** Takes over closed tabs' drafts, one to a file at a time, so that each is merged with the saved result of the last. */
  #adopt(inherited: readonly Draft[]): void {
    this.#waiting = [];
    for (const draft of inherited) {
      const pack = this.workspace.pack(draft.file.pack);
      if (!pack || pack.missing || this.#adopted.has(draftId(draft))) continue;
      if (this.#unsaved.has(fileId(draft.file))) this.#waiting.push(draft);
      else {
        this.#adopted.add(draftId(draft));
        this.#unsaved.set(fileId(draft.file), draft);
      }
    }
  }

  /** Puts a draft on top of what is stored. Gives what its file is then to hold, unless that is a conflict. */
  #merge(draft: Draft): FileChange | undefined {
    const { file } = draft;
    const stored = this.#stored.file(file);
    const sides = rebase(draft, stored);
    if (isConflict(sides)) {
      this.#conflicts.add(fileId(file));
      return undefined;
    }
    this.#conflicts.delete(fileId(file));
    this.#unsaved.set(fileId(file), { ...draft, ...basedOn(stored), bytes: sides.mine });
    return { file, bytes: sides.mine };
  }

  /** One file that cannot be written does not hold up the others. */
  async #writeAll(): Promise<void> {
    const failures: unknown[] = [];
    for (const id of Array.from(this.#unsaved.keys())) {
      const draft = this.#unsaved.get(id);
      if (draft && !this.#conflicts.has(id))
        await this.#write(draft).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  async #write({ file, bytes, base }: Draft): Promise<void> {
    this.#track(file, { sent: { bytes } });
    const result = await this.storage.write(file, bytes, base);
    if (result !== 'stale') {
      const stored = bytes && result.version ? { bytes, version: result.version } : undefined;
      this.#stored.put(file, stored);
      return this.#track(file, basedOn(stored));
    }
    this.#track(file, { sent: undefined });
    await this.#read();
    if (this.#stored.file(file)?.version === base)
      throw new Error(`${file.path} cannot be written: another file is in its place.`);
    void this.sync();
  }
}
