import { readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { readZip } from '@lairsmith/packs';
import { HttpError } from './http-error.ts';
import { digest, stampOf, type ServedPack, type Snapshot } from './served-pack.ts';

/** A pack in a zip, which can be played and patched but not edited. */
export function zipPack(file: string): ServedPack {
  const label = basename(file);
  const info = { key: digest(file), label, readOnly: `${label} is a zip. Unpack it to edit its files.` };
  let last: { stamp: string | undefined; snapshot: Snapshot } | undefined;
  return {
    key: info.key,
    read() {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats?.isFile()) return { ...info, missing: true, files: new Map(), folders: [] };
      const stamp = stampOf(stats);
      if (stamp && last?.stamp === stamp) return last.snapshot;
      const source = readZip(readFileSync(file), label);
      const files = new Map(
        [...source.files].map(([path, bytes]) => [path, { bytes, version: digest(bytes) }]),
      );
      last = { stamp, snapshot: { ...info, files, problems: source.problems, folders: [dirname(file)] } };
      return last.snapshot;
    },
    write() {
      throw new HttpError(403, info.readOnly);
    },
  };
}
