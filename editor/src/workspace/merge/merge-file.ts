import { sameBytes } from '@lairsmith/packs';
import { bytesOf, textOf } from '../bytes.ts';
import type { Contents } from '../storage.ts';
import { mergeJson } from './merge-json.ts';
import { mergeLines } from './merge-lines.ts';

/** A file as this user has it, and as another writer has it. */
export interface Sides {
  mine: Contents;
  theirs: Contents;
}

/** Whether the sides still differ after a merge. */
export const isConflict = ({ mine, theirs }: Sides): boolean => !sameBytes(mine, theirs);

/** Gives each side the other's changes since `base`. They come out the same, except where both changed one thing. */
export function mergeFile(base: Contents, sides: Sides): Sides {
  const { mine, theirs } = sides;
  if (sameBytes(base, theirs)) return { mine, theirs: mine };
  if (sameBytes(base, mine) || sameBytes(mine, theirs)) return { mine: theirs, theirs };
  const [old, own, other] = [base ? textOf(base) : '', mine && textOf(mine), theirs && textOf(theirs)];
  if (old === undefined || own === undefined || other === undefined) return sides;
  const texts = { mine: own, theirs: other };
  const merged = mergeJson(old, texts) ?? mergeLines(old, texts);
  // The editor never changes a file's encoding, so the other side's is the newer.
  return { mine: bytesOf(merged.mine, theirs), theirs: bytesOf(merged.theirs, theirs) };
}
