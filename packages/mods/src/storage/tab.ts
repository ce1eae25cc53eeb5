import { painted } from '../ui/painted.ts';

const FRAME_PATIENCE_MS = 200;

/** Web Storage that never throws. Where it is full or forbidden, it keeps nothing. */
export class TextStorage {
  constructor(private readonly storage: () => Storage) {}

  /** The keys that start so. */
  keys(start: string): string[] {
    const all = this.#use((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)));
    return (all ?? []).flatMap((key) => (key?.startsWith(start) ? key : []));
  }

  get(key: string): string | undefined {
    return this.#use((storage) => storage.getItem(key)) ?? undefined;
  }

  set(key: string, text: string): void {
    this.#use((storage) => storage.setItem(key, text));
  }

  remove(key: string): void {
    this.#use((storage) => storage.removeItem(key));
  }

  #use<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(this.storage());
    } catch {
      return undefined;
    }
  }
}

/** What the browser gives one tab, besides IndexedDB. */
export interface Tab {
  /** The folder of the page's address, such as `/games/mine/`. */
  folder: string;
  /** Shared by all tabs, and written at once, so a page that is closing can still use it. */
  local: TextStorage;
  /** This tab's own. It outlives a reload. */
  session: TextStorage;
  /** Holds a name until the returned function is called, or the tab is gone. */
  hold(name: string): () => void;
  /** Whether a living tab holds a name. */
  isHeld(name: string): Promise<boolean>;
  /** Calls back when the page is closed or reloaded, until the returned function is called. A crash does not. */
  onLeave(listener: () => void): () => void;
  /** Settles once the page as it stands has been drawn, or soon if the tab is hidden and draws nothing. */
  painted(): Promise<void>;
  /** Asks the browser not to clear this site's storage when the disk runs low. */
  persist(): void;
}

/** The tab of this page. Over plain HTTP there are no locks, and no name is ever held. */
export function browserTab(): Tab {
  const { locks, storage } = navigator as Partial<Navigator>;
  let persisting: Promise<unknown> | undefined;
  return {
    folder: new URL('.', location.href).pathname,
    local: new TextStorage(() => localStorage),
    session: new TextStorage(() => sessionStorage),
    hold(name) {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      locks?.request(name, { mode: 'shared' }, () => released).catch(() => {});
      return release;
    },
    async isHeld(name) {
      const state = await locks?.query().catch(() => undefined);
      return state?.held?.some((lock) => lock.name === name) ?? false;
    },
    onLeave(listener) {
      addEventListener('pagehide', listener);
      return () => removeEventListener('pagehide', listener);
    },
    painted: () => painted(FRAME_PATIENCE_MS),
    // Firefox asks the player each time.
    persist: () => void (persisting ??= storage?.persist().catch(() => {})),
  };
}
