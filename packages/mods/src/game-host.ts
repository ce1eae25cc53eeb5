import type { Game, LoadedGame, Mounted } from '@lairsmith/core';
import { guardStart } from './library/start-guard.ts';
import type { Store } from './storage/store.ts';

/** What the host tells the element that holds it. */
export interface GameHostListener {
  mounted(): void;
  failed(error: unknown): void;
}

/** Keeps one game mounted in an element. Its starts, swaps and ends never overlap. */
export class GameHost {
  /** The content that the game has, or is about to get. */
  content: LoadedGame | undefined;
  #parent: HTMLElement | undefined;
  #mounted: Mounted | undefined;
  #isPaused = false;
  /** Counts the games that were ended. What is left to do for one of them no longer matters. */
  #ended = 0;
  #queue = Promise.resolve();

  constructor(
    private readonly element: HTMLElement,
    private readonly listener: GameHostListener,
  ) {}

  /** Ends the game, and starts it anew. If that hangs the page, the next visit is in safe mode. */
  mount(game: Game, content: LoadedGame, store: Store): void {
    this.dispose();
    this.content = content;
    this.#enqueue(async () => {
      if (!game.mount) throw new Error('The game has no "mount", so there is nothing to put on a page.');
      const { default: mount } = await game.mount();
      // In the light DOM, so that the page's own style sheets reach the game.
      const parent = (this.#parent = this.element.appendChild(document.createElement('div')));
      parent.slot = 'game';
      this.#mounted = await guardStart(store, async () => mount(parent, content));
      this.#isPaused = false;
      this.listener.mounted();
    });
  }

  /** Hands the running game other content. */
  swap(content: LoadedGame): void {
    this.content = content;
    this.#enqueue(() => this.#mounted?.swap(content));
  }

  /** Stops the game or lets it go on, once it has started. A game without `pause` runs on. */
  setPaused(isPaused: boolean): void {
    this.#enqueue(() => {
      if (isPaused === this.#isPaused) return;
      this.#isPaused = isPaused;
      if (isPaused) this.#mounted?.pause?.();
      else this.#mounted?.resume?.();
    });
  }

  /** Ends the game, and removes whatever it left in its parent. */
  dispose(): void {
    this.content = undefined;
    this.#ended++;
    const end = () => {
      const [mounted, parent] = [this.#mounted, this.#parent];
      this.#mounted = this.#parent = undefined;
      try {
        mounted?.dispose();
      } finally {
        parent?.remove();
      }
    };
    this.#queue = this.#queue.then(end).catch(reportError);
  }

  /** Gives the keyboard to the first thing in the game that takes it. */
  focus(): void {
    this.#parent?.querySelector<HTMLElement>('[autofocus], [tabindex]')?.focus({ preventScroll: true });
  }

  #enqueue(work: () => void | Promise<void>): void {
    const ended = this.#ended;
    const isWanted = () => ended === this.#ended;
    this.#queue = this.#queue
      .then(() => (isWanted() ? work() : undefined))
      .catch((error: unknown) => {
        if (isWanted()) this.listener.failed(error);
      });
  }
}
