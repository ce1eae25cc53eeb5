import type { PackSource } from '@lairsmith/packs';
import { EditError, Transaction } from '../workspace/transaction.ts';
import type { Pack } from '../workspace/workspace.ts';
import type { Session } from './session.ts';

/** Waits for the latest edit to load, and refuses unless the open pack is in the game as it is written. */
export async function requireLoaded(session: Session): Promise<void> {
  await session.loading.settled();
  const { pack, loading } = session;
  if (!loading.latest.packs.some(({ source }) => source === pack))
    throw new EditError(`${pack.label} has errors. Mend them first; they are under Problems.`);
}

/** A pack as it would be after a transaction on its files. */
export function packAfter(pack: Pack, { changes }: Transaction): Pack {
  const files = new Map(pack.files);
  for (const { file, bytes } of changes.values()) {
    if (bytes) files.set(file.path, bytes);
    else files.delete(file.path);
  }
  return { ...pack, files, isTrial: true };
}

/** Gives the packs in play as they would be after a change to the open pack. The workspace is left alone. */
export function whatIf({ loading, pack }: Session): (change: (draft: Transaction) => void) => PackSource[] {
  const sources = loading.latest.packs.map(({ source }) => source);
  return (change) => {
    const draft = new Transaction(({ path }) => pack.files.get(path));
    change(draft);
    return sources.map((source) => (source === pack ? packAfter(pack, draft) : source));
  };
}
