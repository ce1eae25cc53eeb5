import { editJson, parseJson, type JsonEdit } from '@lairsmith/packs';
import { bytesOf, textOf } from './bytes.ts';
import { fileId, type FileChange, type FileRef } from './storage.ts';

/** An action that cannot be done, with the reason in words for the user. Nothing was changed. */
export class EditError extends Error {}

/** The changes of one action. They reach the workspace together or not at all. */
export class Transaction {
  readonly changes = new Map<string, FileChange>();
  /** What the user should be told once it is made. */
  readonly notes: string[] = [];
  #read: (file: FileRef) => Uint8Array | undefined;

  constructor(read: (file: FileRef) => Uint8Array | undefined) {
    this.#read = read;
  }

  /** A file's bytes, with this transaction's changes so far. */
  bytes(file: FileRef): Uint8Array | undefined {
    const change = this.changes.get(fileId(file));
    return change ? change.bytes : this.#read(file);
  }

  /** Replaces or creates a file. Text keeps the file's encoding. */
  write(file: FileRef, data: string | Uint8Array): void {
    const bytes = typeof data === 'string' ? bytesOf(data, this.bytes(file)) : data;
    this.put({ file, bytes });
  }

  delete(file: FileRef): void {
    this.put({ file, bytes: undefined });
  }

  /** Makes a file hold some bytes, or with none deletes it. */
  put({ file, bytes }: FileChange): void {
    this.changes.set(fileId(file), { file, bytes });
  }

  /** Edits a JSON file, which is created if need be. One that does not parse is refused. */
  edit(file: FileRef, edits: readonly JsonEdit[]): void {
    const bytes = this.bytes(file);
    const text = bytes ? textOf(bytes) : '';
    if (text === undefined || !parseJson(text).ok) {
      throw new EditError(`${file.path} does not parse. Mend it in the text view first.`);
    }
    const edited = editJson(text, edits);
    if (edited !== text) this.write(file, edited);
  }
}
