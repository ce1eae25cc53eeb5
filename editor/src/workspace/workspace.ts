import { sameBytes, textOf } from './bytes.ts';
import { patchBetween, patched, reversed, type Patch } from './patch.ts';
import { Signal } from './signal.ts';
import type { FileRef, PackInfo } from './storage.ts';
import { Refusal, Transaction } from './transaction.ts';

/** A pack as it is being edited. It is replaced, never changed, so its identity says whether it differs. */
export interface Pack extends PackInfo {
  files: ReadonlyMap<string, Uint8Array>;
}

interface Step {
  label: string;
  patches: Patch[];
}

/** The files of every pack, which are the editor's only state, and the one history of changes to them. */
export class Workspace {
  /** Says which files changed. */
  readonly changed = new Signal<readonly FileRef[]>();
  packs: readonly Pack[] = [];
  /** Whether the latest change was an undo or a redo. */
  wasReplayed = false;
  #done: Step[] = [];
  #undone: Step[] = [];
  #gesture: unknown;

  pack(key: string): Pack | undefined {
    return this.packs.find((pack) => pack.key === key);
  }

  bytes(file: FileRef): Uint8Array | undefined {
    return this.pack(file.pack)?.files.get(file.path);
  }

  text(file: FileRef): string | undefined {
    const bytes = this.bytes(file);
    return bytes && textOf(bytes);
  }

  /** What undo would take back. */
  get undoLabel(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  /** What redo would do again. */
  get redoLabel(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  /** Makes one undoable step. Transactions in a row with the same `gesture`, as in a drag, share a step. */
  transact(label: string, change: (transaction: Transaction) => void, gesture?: unknown): void {
    const transaction = new Transaction((file) => this.bytes(file));
    change(transaction);
    const changes = [...transaction.changes.values()];
    for (const { file } of changes) {
      const readOnly = this.pack(file.pack)?.readOnly;
      if (readOnly) throw new Refusal(readOnly);
    }
    this.record(label, changes, gesture);
  }

  /** Takes in changes that have already happened, such as another program's, as an undoable step. */
  record(label: string, changes: readonly { file: FileRef; bytes?: Uint8Array }[], gesture?: unknown): void {
    const real = changes.filter(({ file, bytes }) => !sameBytes(this.bytes(file), bytes));
    if (real.length === 0) return;
    const patches = real.map(({ file, bytes }) => patchBetween(file, this.bytes(file), bytes));
    const open = gesture !== undefined && gesture === this.#gesture ? this.#done.at(-1) : undefined;
    if (open) open.patches.push(...patches);
    else this.#done.push({ label, patches });
    this.#gesture = gesture;
    this.#undone = [];
    this.wasReplayed = false;
    this.#put(real);
    this.changed.send(real.map(({ file }) => file));
  }

  undo(): void {
    const step = this.#done.pop();
    if (!step) return;
    this.#undone.push(step);
    this.#replay(step.patches.map(reversed).toReversed());
  }

  redo(): void {
    const step = this.#undone.pop();
    if (!step) return;
    this.#done.push(step);
    this.#replay(step.patches);
  }

  /** Says which packs there are. It is no step of the history. */
  setPacks(packs: readonly Pack[]): void {
    if (packs.length === this.packs.length && packs.every((pack, index) => pack === this.packs[index]))
      return;
    this.packs = packs;
    this.changed.send([]);
  }

  #replay(patches: readonly Patch[]): void {
    this.#gesture = undefined;
    this.wasReplayed = true;
    const transaction = new Transaction((file) => this.bytes(file));
    for (const patch of patches) {
      const bytes = patched(transaction.bytes(patch.file), patch);
      if (bytes) transaction.write(patch.file, bytes);
      else transaction.delete(patch.file);
    }
    const changes = [...transaction.changes.values()];
    this.#put(changes);
    this.changed.send(changes.map(({ file }) => file));
  }

  #put(changes: readonly { file: FileRef; bytes?: Uint8Array }[]): void {
    this.packs = this.packs.map((pack) => {
      const own = changes.filter(({ file }) => file.pack === pack.key);
      if (own.length === 0) return pack;
      const files = new Map(pack.files);
      for (const { file, bytes } of own) {
        if (bytes) files.set(file.path, bytes);
        else files.delete(file.path);
      }
      return { ...pack, files };
    });
  }
}
