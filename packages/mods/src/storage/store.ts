import { openDB, type IDBPObjectStore } from 'idb';
import { FORMAT, formatOf } from './formats.ts';
import type { Tab } from './tab.ts';

const DATABASE = 'lairsmith-games';
const RECORDS = 'records';

type Records = IDBPObjectStore<unknown, [typeof RECORDS], typeof RECORDS, 'readwrite'>;

const namesFrom = (game: string, start: string) => IDBKeyRange.bound([game, start], [game, `${start}\uffff`]);
const nameIn = (key: IDBValidKey) => (key as [game: string, name: string])[1];

/** One game's records while no other tab can change them. Await nothing else in it, or it ends. */
export class Transaction {
  /** What was written, by name. A deleted record is undefined. */
  readonly changes = new Map<string, unknown>();

  constructor(
    private readonly records: Records,
    private readonly game: string,
  ) {}

  /** A record, unchecked. */
  get(name: string): Promise<unknown> {
    return this.records.get([this.game, name]);
  }

  /** The names that start so. */
  async names(start: string): Promise<string[]> {
    return (await this.records.getAllKeys(namesFrom(this.game, start))).map(nameIn);
  }

  /** Writes a record in the current format. One of a newer format stays, and fails the whole transaction. */
  async write(name: string, record: object): Promise<void> {
    if ((formatOf(await this.get(name)) ?? FORMAT) > FORMAT)
      throw new DOMException(`${name} is of a newer format.`, 'ConstraintError');
    await this.put(name, { format: FORMAT, ...record });
  }

  /** Writes a value as it is. */
  async put(name: string, value: unknown): Promise<void> {
    await this.records.put(value, [this.game, name]);
    this.changes.set(name, value);
  }

  /** Deletes a record. */
  async remove(name: string): Promise<void> {
    await this.records.delete([this.game, name]);
    this.changes.set(name, undefined);
  }
}

/**
 * The named records of one game, which all its tabs share. Screens read a copy that follows every tab's
 * writes. A change never starts from that copy: it reads and writes in one transaction.
 */
export class Store {
  /** Settles once the copy is first filled. */
  readonly ready: Promise<void>;
  #copy = new Map<string, unknown>();
  #listeners = new Set<() => void>();
  #channel: BroadcastChannel;

  /** `prepare` runs before the first reading, to bring in what was stored in other ways. */
  constructor(
    readonly id: string,
    readonly tab: Tab,
    prepare?: (store: Store) => Promise<void>,
  ) {
    this.#channel = new BroadcastChannel(this.key('changes'));
    this.#channel.onmessage = ({ data }: MessageEvent<string[]>) => void this.refresh(data);
    this.ready = Promise.resolve(prepare?.(this)).then(() => this.refresh());
  }

  /** A name of this game alone, for a lock or for Web Storage. */
  key(name: string): string {
    return `${DATABASE} ${this.id} ${name}`;
  }

  /** A record as this tab last saw it, unchecked. */
  get(name: string): unknown {
    return this.#copy.get(name);
  }

  /** The names that start so. */
  names(start: string): string[] {
    return [...this.#copy.keys()].filter((name) => name.startsWith(start));
  }

  /** Calls back whenever the copy may have changed, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Reads some records afresh, or all. */
  async refresh(names?: readonly string[]): Promise<void> {
    const read = await this.#transact('readonly', async (records) => {
      const wanted = names ?? [...new Set([...(await records.names('')), ...this.#copy.keys()])];
      return new Map(await Promise.all(wanted.map(async (name) => [name, await records.get(name)] as const)));
    });
    if (read) this.#show(read.result);
  }

  /** Makes a change whole, and tells the other tabs. Nothing comes back if storage is full or forbidden. */
  async update<Result>(
    change: (records: Transaction) => Promise<Result>,
  ): Promise<{ result: Result } | undefined> {
    const done = await this.#transact('readwrite', change);
    if (done && done.changes.size > 0) {
      this.#channel.postMessage([...done.changes.keys()]);
      this.#show(done.changes);
    }
    return done;
  }

  /** Stops hearing of other tabs. */
  close(): void {
    this.#channel.close();
  }

  /** Each has a connection of its own, so none outlives the browser's patience or blocks an upgrade. They run in the order of the calls. */
  async #transact<Result>(mode: IDBTransactionMode, work: (records: Transaction) => Promise<Result>) {
    try {
      const database = await openDB(DATABASE, 1, { upgrade: (made) => made.createObjectStore(RECORDS) });
      const transaction = database.transaction(RECORDS, mode as 'readwrite', { durability: 'strict' });
      database.close();
      const records = new Transaction(transaction.store, this.id);
      const working = work(records).catch((error: unknown) => {
        transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([working, transaction.done]);
      return { result, changes: records.changes };
    } catch (error) {
      if (error instanceof DOMException) return undefined;
      throw error;
    }
  }

  #show(changes: ReadonlyMap<string, unknown>): void {
    for (const [name, value] of changes)
      if (value === undefined) this.#copy.delete(name);
      else this.#copy.set(name, value);
    for (const listener of this.#listeners) listener();
  }
}
