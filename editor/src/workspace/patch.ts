import { commonEnds } from './bytes.ts';
import type { Contents } from './storage.ts';

/** A change to one file. It holds only the bytes that are new, and how many old ones stay on either side. */
export interface Patch {
  head: number;
  tail: number;
  middle: Contents;
}

/** The patch that leads from one state of a file to another. */
export function patchBetween(from: Contents, to: Contents): Patch {
  if (!from || !to) return { head: 0, tail: 0, middle: to };
  const { head, tail } = from === to ? { head: to.length, tail: 0 } : commonEnds(from, to);
  return { head, tail, middle: to.slice(head, to.length - tail) };
}

/** A file's bytes after a patch. */
export function patched(bytes: Contents, { head, tail, middle }: Patch): Contents {
  if (!bytes || !middle) return middle;
  if (head === bytes.length && middle.length === 0) return bytes;
  const result = new Uint8Array(head + middle.length + tail);
  result.set(bytes.subarray(0, head));
  result.set(middle, head);
  result.set(bytes.subarray(bytes.length - tail), head + middle.length);
  return result;
}
