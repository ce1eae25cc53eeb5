import type { Saver } from './saver.ts';

/** Asks the browser not to clear its storage, once that holds the only copy of some work. Firefox asks the user. */
export function persistWhenNeeded(saver: Saver): void {
  const { packs } = saver.workspace;
  const stop = saver.changed.listen(() => {
    const isOnlyCopy = saver.storage.shelf
      ? saver.workspace.packs !== packs
      : saver.failure !== undefined && saver.unsaved.length > 0;
    if (!isOnlyCopy) return;
    stop();
    // A page on plain HTTP has no `storage`.
    void navigator.storage?.persist();
  });
}
