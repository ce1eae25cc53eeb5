import { usable, type Store } from '@lairsmith/mods';
// Which run a tab opens on. A reload goes back to that tab's own; a new tab, to the last that was played.
import { field } from '@lairsmith/packs';

/** The name of both the tab's own note and the record that all tabs share. */
export const PLAYING = 'playing';

const playing = field.object({ format: field.integer(), slot: field.string() });

/** The slot that this tab should open on, unless a living tab has it on screen. */
export async function slotToOpen(store: Store): Promise<string | undefined> {
  const slot = store.tab.session.get(store.key(PLAYING)) ?? usable(playing, store.get(PLAYING))?.slot;
  return slot && !(await store.tab.isHeld(store.key(slot))) ? slot : undefined;
}

/** Notes the slot on this tab's screen, or none for the title. */
export function noteOnScreen(store: Store, slot = ''): void {
  store.tab.session.set(store.key(PLAYING), slot);
}

/** Lets a new tab open on the title, unless another run has been played since this one. */
export async function forgetLastPlayed(store: Store, slot: string): Promise<void> {
  await store.update(async (records) => {
    if (usable(playing, await records.get(PLAYING))?.slot === slot) await records.remove(PLAYING);
  });
}
