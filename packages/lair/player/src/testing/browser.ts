import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { TextStorage, type Store, type Tab } from '@lairsmith/mods';
import { openStore, type Site } from '../storage/opening.ts';

const { put } = IDBObjectStore.prototype as { put: IDBObjectStore['put'] };

/** Web Storage in memory. Through a page that is gone, nothing is written. */
function textStorage(values: Map<string, string>, isAlive: () => boolean): TextStorage {
  const storage = {
    get length() {
      return values.size;
    },
    key: (index: number) => [...values.keys()][index] ?? null,
    getItem: (key: string) => values.get(key) ?? null,
    setItem: (key: string, value: string) => isAlive() && values.set(key, value),
    removeItem: (key: string) => isAlive() && values.delete(key),
  };
  return new TextStorage(() => storage as unknown as Storage);
}

/** One visit to a page, with the real store. */
export class Visit implements Tab {
  readonly local: TextStorage;
  readonly session: TextStorage;
  readonly store: Store;
  readonly held = new Set<{ name: string }>();
  readonly persist = vi.fn();
  isAlive = true;
  #leaving = new Set<() => void>();

  constructor(
    private readonly browser: Browser,
    readonly folder: string,
    private readonly site: Site | undefined,
    private readonly sessionValues = new Map<string, string>(),
  ) {
    this.local = textStorage(browser.local, () => this.isAlive);
    this.session = textStorage(sessionValues, () => this.isAlive);
    this.store = openStore(this, site);
    browser.visits.add(this);
    // As in a browser, the transactions of a page that is gone are undone, and nothing that waits for them goes on.
    const update = this.store.update.bind(this.store);
    this.store.update = async (change) => {
      const done = await update(async (records) => {
        const result = await change(records);
        if (!this.isAlive) throw new DOMException('The page is gone.', 'AbortError');
        return result;
      }).catch((error: unknown) => (this.isAlive ? Promise.reject(error as Error) : undefined));
      return this.isAlive ? done : new Promise(() => {});
    };
  }

  hold(name: string): () => void {
    const lock = { name };
    this.held.add(lock);
    return () => this.held.delete(lock);
  }

  async isHeld(name: string): Promise<boolean> {
    return [...this.browser.visits].some(({ held }) => [...held].some((lock) => lock.name === name));
  }

  onLeave(listener: () => void): () => void {
    this.#leaving.add(listener);
    return () => this.#leaving.delete(listener);
  }

  async painted(): Promise<void> {}

  /** Ends the page with no warning. */
  crash(): void {
    this.isAlive = false;
    this.store.close();
    this.browser.visits.delete(this);
  }

  /** Closes the page. */
  close(): void {
    for (const listener of this.#leaving) listener();
    this.crash();
  }

  /** Closes the page, and opens it again in the same tab. */
  reload(): Visit {
    if (this.isAlive) this.close();
    return new Visit(this.browser, this.folder, this.site, this.sessionValues);
  }
}

/** A browser with nothing stored. Making one ends the one before it. */
export class Browser {
  static #last: Browser | undefined;
  readonly local = new Map<string, string>();
  readonly visits = new Set<Visit>();
  /** A record that is longer than this as JSON does not fit. */
  room = Infinity;

  constructor() {
    for (const visit of Browser.#last?.visits ?? []) visit.crash();
    Browser.#last = this;
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.stubGlobal('matchMedia', () => ({ matches: false }));
    vi.stubGlobal('navigator', { languages: ['en-GB'] });
    const fits = (value: unknown) => this.room === Infinity || JSON.stringify(value).length <= this.room;
    IDBObjectStore.prototype.put = function (value: unknown, key) {
      if (!fits(value)) throw new DOMException('Full.', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  }

  /** Opens a new tab. */
  open(folder = '/', site?: Site): Visit {
    return new Visit(this, folder, site);
  }

  /** What a new tab finds stored. */
  async store(folder?: string, site?: Site): Promise<Store> {
    const { store } = this.open(folder, site);
    await store.ready;
    return store;
  }
}
