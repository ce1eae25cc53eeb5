import { isSame } from '@lairsmith/editor/toolkit';
import type { Game } from '@lair/host';
import type { RunOutcome, RunPlan } from '@lair/lab';
import { Batch } from '../lab/batch.ts';
import { WorkerPool } from '../lab/worker-pool.ts';

/** How many whole runs are played before the workers rest. */
const RUNS = 40;
/** The runs from before an edit stay on show until there are this many new ones. */
const LEAST_SHOWN = 5;

/** Whole runs of a campaign by a bot, played again after each edit that can change them. */
export class CampaignRuns {
  wanted = RUNS;
  /** What stopped the runs, such as a pack's script. */
  fault: unknown;
  #batch: Batch | undefined;
  #stale: RunOutcome[] = [];
  #staleGame: Game | undefined;
  #pool = new WorkerPool();
  #job: AbortController | undefined;

  constructor(private readonly onChange: () => void) {}

  /** How many runs of the content as it is have been played. */
  get played(): number {
    return this.#batch?.outcomes.size ?? 0;
  }

  /** Whether `shown` is from before the last edit. */
  get isStale(): boolean {
    return this.played < LEAST_SHOWN && this.#stale.length > 0;
  }

  /** The runs to draw. */
  get shown(): RunOutcome[] {
    return this.isStale ? this.#stale : [...(this.#batch?.outcomes.values() ?? [])];
  }

  /** The content that `shown` was played under. */
  get shownGame(): Game | undefined {
    return this.isStale ? this.#staleGame : this.#batch?.game;
  }

  /** Plays this plan under this content. What it knows of the same is kept. */
  follow(game: Game, plan: RunPlan): void {
    const batch = this.#batch;
    const isKnown = batch?.game.hash === game.hash && isSame(batch.plan, plan);
    if (isKnown && this.#job) return;
    if (!isKnown) {
      this.#staleGame = this.shownGame;
      this.#stale = batch?.plan.setup.campaign === plan.setup.campaign ? this.shown : [];
      [this.#batch, this.wanted] = [new Batch(game, plan), RUNS];
    }
    this.#play();
  }

  /** Plays as many runs again. */
  playMore(): void {
    this.wanted *= 2;
    this.#play();
    this.onChange();
  }

  /** Ends the workers. The runs so far are kept. */
  stop(): void {
    this.#job?.abort();
    this.#job = undefined;
    this.#pool.terminate();
  }

  #play(): void {
    const batch = this.#batch;
    if (!batch) return;
    this.#job?.abort();
    const { signal } = (this.#job = new AbortController());
    this.fault = undefined;
    const seeds = Array.from({ length: this.wanted }, (_, index) => index + 1);
    this.#pool
      .run(
        batch.game.packs.map(({ source }) => source),
        seeds.filter((seed) => !batch.outcomes.has(seed)),
        async (runner, seed) => {
          batch.add(await runner.play(batch.plan, seed));
          this.onChange();
        },
        signal,
      )
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.fault = error;
        this.onChange();
      });
  }
}
