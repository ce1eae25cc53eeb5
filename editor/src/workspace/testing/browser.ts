import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { browserStorage } from '../browser-storage.ts';
import { openDatabase } from '../database.ts';
import { browserDrafts, type Locks } from '../drafts.ts';
import { Saver } from '../saver.ts';
import type { PackStorage } from '../storage.ts';
import { Workspace } from '../workspace.ts';

/** An open editor. */
export interface Tab {
  saver: Saver;
  /** Ends it at once: what it has sent arrives, and it hears nothing more. */
  close(): void;
}

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Tabs that share IndexedDB, locks and broadcasts, and run the real storage code. Time passes only when told to. */
export class FakeBrowser {
  #queues = new Map<string, { holder: Locks; granted: () => unknown }[]>();

  constructor() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    vi.stubGlobal('indexedDB', new IDBFactory());
    // Node's own delivers from another thread, in an order that no seed repeats.
    const channels: Channel[] = [];
    class Channel extends EventTarget {
      constructor(readonly name: string) {
        super();
        channels.push(this);
      }

      postMessage(data: unknown): void {
        for (const other of channels.filter((one) => one !== this && one.name === this.name))
          setImmediate(() => other.dispatchEvent(new MessageEvent('message', { data })));
      }
    }
    vi.stubGlobal('BroadcastChannel', Channel);
  }

  /** Opens the editor on a server's storage, or with none as a static site. */
  async open(server?: PackStorage): Promise<Tab> {
    let isOpen = true;
    const locks: Locks = {
      request: (name, granted) => {
        const queue = [...(this.#queues.get(name) ?? []), { holder: locks, granted }];
        if (!isOpen) return;
        this.#queues.set(name, queue);
        if (queue.length === 1) setImmediate(granted);
      },
    };
    /** A request and its answer each take a while, and a closed tab gets no further. */
    const travel = () => nextTask().then(() => (isOpen ? undefined : new Promise<never>(() => {})));
    const send = <Result>(request: () => Promise<Result>) => travel().then(request).finally(travel);
    const database = await openDatabase();
    const storage = server ?? (await browserStorage(database, [{ label: 'base', files: new Map() }]));
    const link: PackStorage = {
      ...storage,
      read: () => send(() => storage.read()),
      write: (...request) => send(() => storage.write(...request)),
      watch: (listener) => storage.watch(listener),
    };
    const saver = new Saver(new Workspace(), link, await browserDrafts(database, locks));
    const close = () => {
      isOpen = false;
      database.close();
      this.#release(locks);
    };
    await saver.open();
    return { saver, close };
  }

  /** How many drafts are stored. */
  async drafts(): Promise<number> {
    return (await openDatabase()).count('drafts');
  }

  /** Lets the timers that are set go off, and then some tasks run. */
  async pass(tasks: number): Promise<void> {
    vi.runOnlyPendingTimers();
    for (let task = 0; task < tasks; task++) await nextTask();
  }

  /** Runs for long enough to finish whatever can be finished. */
  async settle(): Promise<void> {
    for (let round = 0; round < 4; round++) await this.pass(100);
  }

  quit(): void {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  }

  #release(closed: Locks): void {
    for (const [name, queue] of this.#queues) {
      const rest = queue.filter(({ holder }) => holder !== closed);
      this.#queues.set(name, rest);
      if (rest[0] && rest[0] !== queue[0]) setImmediate(rest[0].granted);
    }
  }
}
