import { existsSync } from 'node:fs';
import path from 'node:path';
import { isPackFile, kindOfFile, type Kind } from '@lairsmith/packs';
import { CommandError } from './errors.ts';
import { findAbove } from './find-above.ts';

/** Ends the command if a file that it is to write is a pack's manifest, definitions, script or asset. */
export function refusePackFile(file: string | undefined, kinds: readonly Kind[]): void {
  const manifest = file !== undefined && existsSync(file) && findAbove('pack.json', path.dirname(file));
  if (!manifest) return;
  const name = path.relative(path.dirname(manifest), file).replaceAll(path.sep, '/');
  // Other JSON, such as an earlier replay, means nothing to the loader.
  if (name.endsWith('.json') ? name === 'pack.json' || kindOfFile(name, kinds) : isPackFile(name))
    throw new CommandError(`${file} is a file of a pack, so it was not replaced. Give another name.`);
}
