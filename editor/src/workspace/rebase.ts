import { sameBytes } from '@lairsmith/packs';
import type { Draft } from './drafts.ts';
import { isConflict, mergeFile, type Sides } from './merge/merge-file.ts';
import type { StoredFile } from './storage.ts';

/** Merges a draft with what is stored now. */
export function rebase({ bytes, base, baseBytes, sent }: Draft, stored: StoredFile | undefined): Sides {
  const whole = { mine: bytes, theirs: stored?.bytes };
  if (stored?.version === base || (sent && sameBytes(sent.bytes, stored?.bytes)))
    return { mine: bytes, theirs: bytes };
  if (base !== undefined && !baseBytes) return whole;
  const merged = mergeFile(baseBytes, whole);
  if (!sent || sameBytes(sent.bytes, bytes)) return merged;
  // The other writer may have started from what was sent, or not. The merge must be right either way.
  const ifWritten = mergeFile(sent.bytes, whole);
  return isConflict(ifWritten) || !sameBytes(merged.mine, ifWritten.mine) ? whole : merged;
}
