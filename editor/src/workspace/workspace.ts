import { sameBytes } from '@lairsmith/packs';
import { textOf } from './bytes.ts';
import { isConflict, mergeFile, type Sides } from './merge/merge-file.ts';
import { Signal } from './signal.ts';
import { StepStack, type Edit } from './step-stack.ts';
import { fileId, type FileChange, type FileRef, type PackInfo } from './storage.ts';
import { EditError, Transaction } from './transaction.ts';

/** A pack as it is being edited. It is replaced, never changed, so its identity says whether it differs. */
export interface Pack extends PackInfo {
  files: ReadonlyMap<string, Uint8Array>;
  /** It is a copy with a change that is only tried, and that no file holds. */
  readonly isTrial?: boolean;
}

/** A file that two writers changed in the same place. Its sides differ only there. */
export interface Conflict extends Sides {
  file: FileRef;
}

/** The files of every pack, which are the editor's only state, and the history of the user's edits to them. */
export class Workspace {
  /** Says which files changed. */
  readonly changed = new Signal<readonly FileRef[]>();
  packs: readonly Pack[] = [];
  /** Whether the latest change was an undo or a redo. */
  wasReplayed = false;
  /** Whether the latest change was another writer's. */
  wasReceived = false;
  #done = new StepStack();
  #undone = new StepStack();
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

  /** The gesture that the latest change was part of, if any. */
  get gesture(): unknown {
    return this.#gesture;
  }

  /** What undo would take back. */
  get undoLabel(): string | undefined {
    return this.#done.label;
  }

  /** What redo would do again. */
  get redoLabel(): string | undefined {
    return this.#undone.label;
  }

  /**
   * Makes one undoable step, and gives its notes. Transactions in a row with the same `gesture`, as in a drag,
   * share a step.
   */
  transact(label: string, change: (transaction: Transaction) => void, gesture?: unknown): string[] {
    const transaction = new Transaction((file) => this.bytes(file));
    change(transaction);
    const changes = [...transaction.changes.values()];
    for (const { file } of changes) {
      const readOnly = this.pack(file.pack)?.readOnly;
      if (readOnly) throw new EditError(readOnly);
    }
    const edits = this.#editsOf(changes);
    if (edits.length === 0) return [];
    if (gesture !== undefined && gesture === this.#gesture) this.#extendStep(label, edits);
    else this.#done.push({ label, edits });
    this.#gesture = gesture;
    this.#undone = new StepStack();
    this.#apply(edits, 'edit');
    return transaction.notes;
  }

  /** Takes in another writer's changes. They are no step of the history, so undo leaves them in place. */
  receive(changes: readonly FileChange[]): void {
    const edits = this.#editsOf(changes);
    if (edits.length === 0) return;
    this.#gesture = undefined;
    this.#apply(edits, 'received');
  }

  /**
   * Takes back the user's latest step, and keeps what others have written since. Where the two meet, nothing
   * changes and the conflicts are given back, until `decided` says what each of those files is to hold.
   */
  undo(decided: readonly FileChange[] = []): Conflict[] {
    return this.#replay(this.#done, this.#undone, decided);
  }

  /** Takes back the latest undo, in the same way. */
  redo(decided: readonly FileChange[] = []): Conflict[] {
    return this.#replay(this.#undone, this.#done, decided);
  }

  /** Says which packs there are. It is no step of the history. */
  setPacks(packs: readonly Pack[]): void {
    if (packs.length === this.packs.length && packs.every((pack, index) => pack === this.packs[index]))
      return;
    this.packs = packs;
    this.changed.send([]);
  }

  #editsOf(changes: readonly FileChange[]): Edit[] {
    return changes
      .map(({ file, bytes }) => ({ file, before: this.bytes(file), after: bytes }))
      .filter(({ file, before, after }) => this.pack(file.pack) && !sameBytes(before, after));
  }

  /** A step must not span another writer's change, or undoing it would take that along. */
  #extendStep(label: string, edits: readonly Edit[]): void {
    const open = this.#done.pop() ?? { label, edits: [] };
    if (!open.edits.every(({ file, after }) => sameBytes(after, this.bytes(file)))) {
      this.#done.push(open);
      this.#done.push({ label, edits });
      return;
    }
    const joined = new Map(open.edits.map((edit) => [fileId(edit.file), edit]));
    for (const edit of edits) {
      const id = fileId(edit.file);
      joined.set(id, { ...(joined.get(id) ?? edit), after: edit.after });
    }
    this.#done.push({ label: open.label, edits: [...joined.values()] });
  }

  #replay(from: StepStack, to: StepStack, decided: readonly FileChange[]): Conflict[] {
    const step = from.pop();
    if (!step) return [];
    const merged = step.edits
      .filter(({ file }) => this.pack(file.pack) && !decided.some((one) => fileId(one.file) === fileId(file)))
      .map(({ file, before, after }) => ({
        file,
        ...mergeFile(after, { mine: before, theirs: this.bytes(file) }),
      }));
    const conflicts = merged.filter(isConflict);
    if (conflicts.length > 0) {
      from.push(step);
      return conflicts;
    }
    const edits = this.#editsOf([...decided, ...merged.map(({ file, mine }) => ({ file, bytes: mine }))]);
    to.push({ label: step.label, edits });
    this.#gesture = undefined;
    this.#apply(edits, 'replay');
    return [];
  }

  #apply(edits: readonly Edit[], cause: 'edit' | 'replay' | 'received'): void {
    this.wasReplayed = cause === 'replay';
    this.wasReceived = cause === 'received';
    this.packs = this.packs.map((pack) => {
      const own = edits.filter(({ file }) => file.pack === pack.key);
      if (own.length === 0) return pack;
      const files = new Map(pack.files);
      for (const { file, after } of own) {
        if (after) files.set(file.path, after);
        else files.delete(file.path);
      }
      return { ...pack, files };
    });
    this.changed.send(edits.map(({ file }) => file));
  }
}
