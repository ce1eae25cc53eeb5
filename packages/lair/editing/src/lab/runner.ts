import { createLoadCache, loadGame, ScriptError, type Game } from '@lair/host';
import { playRun, recordRun, type RunOutcome, type RunPlan } from '@lair/lab';
import type { PackSource } from '@lairsmith/packs';
import type { Replay } from '@lair/sim';

/** A pack on its way to a worker. A file without bytes is as it was in the same place of the last update. */
export interface PackUpdate {
  label: string;
  files: [path: string, bytes: Uint8Array | undefined][];
}

/** Of an error, only the message leaves a worker. A script's goes as its diagnostic, which has the place. */
function withPlace<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ScriptError ? error.diagnostic : error;
  }
}

/** Plays runs for the lab. It keeps the files that it was sent, so that a reload parses only what changed. */
export class Runner {
  #cache = createLoadCache();
  #sources: PackSource[] = [];
  #game: Game | undefined;

  async load(updates: readonly PackUpdate[]): Promise<void> {
    this.#sources = updates.map(({ label, files }, index) => {
      const known = (path: string) => this.#sources[index]?.files.get(path) ?? new Uint8Array();
      return { label, files: new Map(files.map(([path, bytes]) => [path, bytes ?? known(path)])) };
    });
    this.#game = await loadGame(this.#sources, this.#cache);
  }

  play(plan: RunPlan, seed: number): RunOutcome {
    return withPlace(() => playRun(this.#whole.startRules(), plan, seed));
  }

  record(plan: RunPlan, seed: number): Replay {
    return withPlace(() => recordRun(this.#whole.startRules(), this.#whole.hash, plan, seed));
  }

  /** A game that lost a pack would give figures for something else. */
  get #whole(): Game {
    const game = this.#game;
    if (game?.dropped.length === 0) return game;
    throw new Error(game?.diagnostics.find(({ severity }) => severity === 'error')?.message);
  }
}
