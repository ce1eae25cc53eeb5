import { commonEnds } from './bytes.ts';
import type { FileRef } from './storage.ts';

/** A reversible change to one file. It holds only the bytes that differ; none means no file. */
export interface Patch {
  file: FileRef;
  at: number;
  before: Uint8Array | undefined;
  after: Uint8Array | undefined;
}

/** The patch that leads from one state of a file to another. */
export function patchBetween(file: FileRef, before?: Uint8Array, after?: Uint8Array): Patch {
  if (!before || !after) return { file, at: 0, before, after };
  const { head, tail } = commonEnds(before, after);
  const middle = (bytes: Uint8Array) => bytes.slice(head, bytes.length - tail);
  return { file, at: head, before: middle(before), after: middle(after) };
}

/** The patch that undoes a patch. */
export const reversed = (patch: Patch): Patch => ({ ...patch, before: patch.after, after: patch.before });

/** A file's bytes after a patch. */
export function patched(bytes: Uint8Array | undefined, { at, before, after }: Patch): Uint8Array | undefined {
  if (!bytes || !before || !after) return after;
  const result = new Uint8Array(bytes.length - before.length + after.length);
  result.set(bytes.subarray(0, at));
  result.set(after, at);
  result.set(bytes.subarray(at + before.length), at + after.length);
  return result;
}
