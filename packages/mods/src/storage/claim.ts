import { uniqueName } from '@lairsmith/core';
import { field } from '@lairsmith/packs';
import type { Static } from 'typebox';
import { checked, FORMAT, fromJson, isValid } from './formats.ts';
import type { Store, Transaction } from './store.ts';

/** In a claimed record: who wrote it last, and how many writes that writer had begun. */
export const stamp = field.object({ owner: field.string(), count: field.integer() });

const pendingWrite = field.object({
  format: field.integer(),
  name: field.string(),
  stamp,
  /** Until a claim's first write is through: the version that it takes over. */
  replaces: field.optional(field.string()),
  records: field.record(field.anything<object>()),
});

type Write = Static<typeof pendingWrite>;

/** How a write ended: `taken` means that another tab has written or deleted the record since. */
export type WriteResult = 'stored' | 'failed' | 'taken';

const PENDING = 'pending ';

const stamped = field.object({ stamp });
const stampOf = (record: unknown) => (isValid(stamped, record) ? record.stamp : undefined);

const versionOf = (record: unknown) =>
  record === undefined ? 'none' : JSON.stringify(stampOf(record) ?? 'unclaimed');

const isOwn = (record: unknown, owner: string, replaces: string | undefined) =>
  stampOf(record)?.owner === owner || versionOf(record) === replaces;

async function apply(records: Transaction, write: Write): Promise<boolean> {
  const old = await records.get(write.name);
  if (!isOwn(old, write.stamp.owner, write.replaces)) return false;
  const last = stampOf(old);
  if (last?.owner === write.stamp.owner && last.count >= write.stamp.count) return true;
  for (const [name, record] of Object.entries(write.records))
    await records.write(name, name === write.name ? { ...record, stamp: write.stamp } : record);
  return true;
}

/** Whether a closing page left a write that is not carried out yet. */
export const hasPendingWrites = (store: Store): boolean =>
  store.tab.local.keys(store.key(PENDING)).length > 0;

/** Carries out the writes that closing pages had no time for. One of a newer format is left as it is. */
export async function finishPendingWrites(store: Store): Promise<void> {
  const { local } = store.tab;
  for (const key of local.keys(store.key(PENDING))) {
    const done = await store.update(async (records) => {
      const write = checked(pendingWrite, fromJson(local.get(key) ?? ''));
      if ('value' in write) await apply(records, write.value);
      return 'format' in write ? 'newer' : 'finished';
    });
    if (done?.result === 'finished') local.remove(key);
  }
}

/**
 * One tab's sole right to a record, such as the save of the run on its screen. A claim takes the record
 * over with its first write, and every older claim is refused from then on.
 */
export class Claim {
  #owner = uniqueName();
  #count = 0;
  #replaces: string | undefined;

  /** Claims a record as this tab last saw it. */
  constructor(
    private readonly store: Store,
    readonly name: string,
  ) {
    this.#replaces = versionOf(store.get(name));
  }

  /** Whether this tab has heard that another took the record over, or deleted it. */
  get isTaken(): boolean {
    return !isOwn(this.store.get(this.name), this.#owner, this.#replaces);
  }

  /** Writes the record, and any that go with it, by name. It fails unless `mayReplace` holds of the old one. */
  async write(records: Record<string, object>, mayReplace?: (old: unknown) => boolean): Promise<WriteResult> {
    const write = this.#next(records);
    const done = await this.store.update(async (all) => {
      if (mayReplace && !mayReplace(await all.get(this.name))) return 'failed';
      return (await apply(all, { ...write, replaces: this.#replaces })) ? 'stored' : 'taken';
    });
    if (done?.result === 'stored') this.#replaces = undefined;
    return done?.result ?? 'failed';
  }

  /** A closing page cannot wait for a transaction. It leaves its write for `finishPendingWrites`. */
  writeLater(records: Record<string, object>): void {
    const write = this.#next(records);
    this.store.tab.local.set(
      this.store.key(`${PENDING}${this.#owner} ${this.#count}`),
      JSON.stringify(write),
    );
  }

  /** Whether the record is still this claim's, for a transaction that depends on it. */
  async holdsIn(records: Transaction): Promise<boolean> {
    return isOwn(await records.get(this.name), this.#owner, this.#replaces);
  }

  #next(records: Record<string, object>): Write {
    const next = { owner: this.#owner, count: ++this.#count };
    return { format: FORMAT, name: this.name, stamp: next, replaces: this.#replaces, records };
  }
}
