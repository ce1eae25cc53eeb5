import {
  canReplace,
  createLoadCache,
  loadContent,
  reloadData,
  type Game,
  type LoadedGame,
} from '@lairsmith/core';
import type { Diagnostic, PackSource } from '@lairsmith/packs';
import { tell } from '../ui/toast.ts';
import { Signal } from '../workspace/signal.ts';
import type { Pack, Workspace } from '../workspace/workspace.ts';

const LONGEST_WAIT_MS = 1000;
/** A load shorter than this does not get in the way of typing. */
const UNFELT_MS = 50;

/** How long to wait for more keys before work of some cost. Small packs follow each; large ones wait for a pause. */
export const delayFor = (costMs: number): number =>
  costMs < UNFELT_MS ? 0 : Math.min(LONGEST_WAIT_MS, costMs);

/** Loads the game afresh whenever the workspace changes. */
export class Loading {
  readonly changed = new Signal();
  /** The outcome of the latest load, with its diagnostics. */
  latest: LoadedGame;
  /** The last load that lost none of the packs in play. */
  good: LoadedGame;
  #packs: readonly Pack[];
  #cost = 0;
  #busy = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    readonly game: Game,
    private readonly workspace: Workspace,
    private readonly cache: ReturnType<typeof createLoadCache>,
    packs: readonly Pack[],
    loaded: LoadedGame,
  ) {
    this.latest = this.good = loaded;
    this.#packs = packs;
    workspace.changed.listen(() => this.#schedule());
    if (!this.isCurrent) this.#schedule();
  }

  static async start(game: Game, workspace: Workspace): Promise<Loading> {
    const [cache, packs] = [createLoadCache(), workspace.packs];
    return new Loading(game, workspace, cache, packs, await loadContent(game, packs, cache));
  }

  /** Whether the latest load saw the files as they are now. */
  get isCurrent(): boolean {
    return this.#packs === this.workspace.packs;
  }

  /** Resolves once the latest load is of the files as they are. */
  async settled(): Promise<void> {
    while (!this.isCurrent) {
      await new Promise<void>((resolve) => {
        const stop = this.changed.listen(() => (stop(), resolve()));
      });
    }
  }

  /** The pack in the workspace that a diagnostic or another place names. */
  packAt({ pack }: Pick<Diagnostic, 'pack'>): Pack | undefined {
    const { packs, dropped } = this.latest;
    const source: PackSource | undefined = [...dropped, ...packs].find(({ id }) => id === pack)?.source;
    const found =
      this.#packs.find((open) => open === source) ?? this.#packs.find(({ label }) => label === pack);
    return found && this.workspace.pack(found.key);
  }

  /** What other files would load to, with the scripts as they are. */
  tryOut(packs: readonly Pack[]): LoadedGame {
    return reloadData(this.game, packs, this.cache);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const delay = delayFor(this.#cost);
    // The user's own edit is drawn first. Another writer's has nothing to wait for, and a timer would cost it a frame.
    if (delay === 0 && this.workspace.wasReceived) queueMicrotask(() => void this.#load());
    else this.#timer = setTimeout(() => void this.#load(), delay);
    // Changes that never pause must not put the load off for ever.
    this.#deadline ??= setTimeout(() => void this.#load(), 3 * LONGEST_WAIT_MS);
  }

  async #load(): Promise<void> {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    if (this.#busy || this.isCurrent) return;
    this.#busy = true;
    const [packs, started] = [this.workspace.packs, performance.now()];
    try {
      this.latest = await loadContent(this.game, packs, this.cache);
      if (canReplace(this.good, this.latest)) this.good = this.latest;
    } catch (error) {
      // Such as the sandbox, which is fetched for a pack's first script, when the server has stopped.
      tell(`The game could not be reloaded. ${error instanceof Error ? error.message : ''}`);
    } finally {
      this.#packs = packs;
      this.#cost = performance.now() - started;
      this.#busy = false;
      this.changed.send();
      if (!this.isCurrent) this.#schedule();
    }
  }
}
