import type { RewriteListing } from '@lairsmith/editor';
import type { Snapshot } from './served-pack.ts';

/** Beyond this, writing and reading base64 takes longer than asking for the bytes. */
const MOST_BYTES = 256 * 1024;

/** Says only that the packs are to be read again. */
export const CHANGED = 'data: changed\n\n';

/** An event that holds the files which have changed, if they are small and none has come or gone. */
export function rewritesEvent(packs: readonly Snapshot[], before: readonly Snapshot[]): string | undefined {
  const rewrites: RewriteListing[] = [];
  let size = 0;
  for (const [index, { key, files }] of packs.entries()) {
    const earlier = before[index]?.files;
    if (files.size !== earlier?.size) return undefined;
    for (const [path, { bytes, version }] of files) {
      const replaces = earlier.get(path)?.version;
      if (replaces === version) continue;
      size += bytes.length;
      if (replaces === undefined || size > MOST_BYTES) return undefined;
      rewrites.push({ pack: key, path, replaces, version, data: Buffer.from(bytes).toString('base64') });
    }
  }
  return rewrites.length > 0 ? `event: rewrites\ndata: ${JSON.stringify(rewrites)}\n\n` : undefined;
}
