// How packs pass between a game and the editor beside it. They share the site's store, and one tab goes from either to the other.
import { field } from '@lairsmith/packs';
import { usable } from '../storage/formats.ts';
import type { Store } from '../storage/store.ts';

const RECORD = 'handover';
const FRAGMENT = '#handover';

const handover = field.object({ format: field.integer(), zips: field.list(field.anything<Uint8Array>()) });

/** Goes to a page with some packs, each after those that it requires. It gives false if they cannot be stored. */
export async function handOver(store: Store, zips: readonly Uint8Array[], page: string): Promise<boolean> {
  const isStored = (await store.update((records) => records.write(RECORD, { zips }))) !== undefined;
  if (isStored) location.assign(page + FRAGMENT);
  return isStored;
}

/** Whether the page was opened to be handed some packs. */
export const isHandedOver = (): boolean => location.hash === FRAGMENT;

/** The packs that were left for this page. They can be taken once. */
export async function takeOver(store: Store): Promise<Uint8Array[]> {
  const done = await store.update(async (records) => {
    const record = await records.get(RECORD);
    await records.remove(RECORD);
    return usable(handover, record)?.zips;
  });
  return done?.result ?? [];
}
