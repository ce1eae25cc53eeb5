import type { LoadedGame, Mount, Mounted } from '@lairsmith/core';

/** What a game is to play. */
export interface Wanted {
  loaded: LoadedGame;
  /** The definition to show, once the content has it. */
  opened: { kind: string; id: string } | undefined;
}

/** Keeps a game's `mount` up with the editor. It makes one call at a time, and skips what was overtaken meanwhile. */
export class GameRunner {
  #wanted: Wanted | undefined;
  #mounted: Mounted | undefined;
  #given: LoadedGame | undefined;
  #shown: Wanted['opened'];
  #state: 'to start' | 'running' | 'stopped' = 'to start';
  #queue = Promise.resolve();

  constructor(
    private readonly mount: Mount,
    private readonly events: { started(): void; failed(error: unknown): void },
    private readonly parent: HTMLElement,
  ) {}

  /** Plays this. A game that an error has stopped starts afresh with other content. */
  follow(wanted: Wanted): void {
    this.#wanted = wanted;
    if (this.#state === 'stopped' && wanted.loaded !== this.#given) this.#state = 'to start';
    this.#queue = this.#queue
      .then(() => this.#catchUp())
      .catch((error: unknown) => {
        this.stop();
        this.events.failed(error);
      });
  }

  /** Takes note that an error has stopped the game. It stays in the page, to be looked at. */
  stop(): void {
    this.#state = 'stopped';
  }

  restart(): void {
    this.#state = 'to start';
    if (this.#wanted) this.follow(this.#wanted);
  }

  async #catchUp(): Promise<void> {
    if (!this.#wanted || this.#state === 'stopped') return;
    const { loaded, opened } = this.#wanted;
    const before = this.#given;
    this.#given = loaded;
    if (this.#state === 'to start') await this.#start(loaded);
    else if (loaded !== before) await this.#mounted?.swap(loaded);
    if (!opened || !loaded.content[opened.kind]?.[opened.id]) return;
    if (opened.kind === this.#shown?.kind && opened.id === this.#shown.id) return;
    this.#shown = opened;
    this.#mounted?.show?.(opened.kind, opened.id);
  }

  async #start(loaded: LoadedGame): Promise<void> {
    const old = this.#mounted;
    this.#mounted = this.#shown = undefined;
    this.#state = 'running';
    this.events.started();
    old?.dispose();
    // A start that failed may have left something behind.
    this.parent.replaceChildren();
    this.#mounted = await this.mount(this.parent, loaded);
  }
}
