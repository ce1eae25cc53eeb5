import type { LoadedPack } from '@lairsmith/packs';
import { idOfPack } from '../definitions/source-files.ts';
import type { Session } from '../session/session.ts';
import { tell } from '../ui/toast.ts';

/**
 * The packs that make up the game being edited, in load order: on the disk all, and in the browser the shipped ones
 * and the open one with those that it builds on. While one has errors, the user is told so and there are none.
 */
export async function packsInPlay({
  loading,
  saver,
  workspace,
  pack,
}: Session): Promise<LoadedPack[] | undefined> {
  await loading.settled();
  const { packs } = loading.latest;
  const roots = workspace.packs.filter(
    (other) => !saver.storage.shelf || other.readOnly || other.key === pack.key,
  );
  const ids = new Set(roots.map(idOfPack));
  for (const id of ids) {
    const loaded = packs.find((other) => other.id === id);
    if (!loaded) {
      tell(`Mend the errors first: a game would leave ${id} out.`);
      return undefined;
    }
    for (const required of Object.keys(loaded.manifest.requires)) ids.add(required);
  }
  return packs.filter(({ id }) => ids.has(id));
}
