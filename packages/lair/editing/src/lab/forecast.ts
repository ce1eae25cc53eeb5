import { isSame } from '@lairsmith/editor/toolkit';
import type { Game } from '@lair/host';
import type { RunPlan } from '@lair/lab';
import { Batch } from './batch.ts';
import { WorkerPool } from './worker-pool.ts';
import type { EarlierContent } from './earlier-content.ts';

/** How many runs a forecast plays before it rests. */
const RUNS = 200;
/** When the content before the last edit lacks runs too, the two take turns of this many. */
const RUNS_A_TURN = 50;
const REPORT_MS = 300;

/** How often a bot gets through a room, worked out again after each edit that can change it. */
export class Forecast {
  batch: Batch | undefined;
  /** The same room before the last edit. */
  before: Batch | undefined;
  wanted = RUNS;
  /** What stopped the runs, such as a pack's script. */
  fault: unknown;
  /** The heat maps that lie over the layout. */
  readonly shows = { paths: true, deaths: true };
  #pool = new WorkerPool();
  #job: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly earlier: EarlierContent,
    private readonly onChange: () => void,
  ) {}

  /** Whether it follows the edits. */
  get isOn(): boolean {
    return this.#job !== undefined;
  }

  /** Forecasts this plan under this content. What it knows of the same is kept. */
  follow(game: Game, plan: RunPlan): void {
    const { batch } = this;
    const isSameRoom = batch !== undefined && isSame(batch.plan, plan);
    const isKnown = isSameRoom && batch.game.hash === game.hash;
    if (isKnown && this.isOn) return;
    if (!isKnown) {
      const known = isSameRoom ? [batch, this.before] : [];
      const batchOf = (content: Game) =>
        known.find((one) => one?.game.hash === content.hash) ?? new Batch(content, plan);
      const earlier = isSameRoom ? this.earlier.before(game) : undefined;
      [this.batch, this.before, this.wanted] = [batchOf(game), earlier && batchOf(earlier), RUNS];
    }
    this.#play();
  }

  /** Plays as many runs again, to narrow the interval. */
  sharpen(): void {
    this.wanted *= 2;
    this.#play();
  }

  /** Ends the workers. The runs so far are kept. */
  stop(): void {
    if (!this.#job) return;
    this.#job.abort();
    this.#job = undefined;
    this.#pool.terminate();
    this.#report();
  }

  #play(): void {
    this.#job?.abort();
    const { signal } = (this.#job = new AbortController());
    this.fault = undefined;
    this.#report();
    this.#playInTurns(signal).catch((error: unknown) => {
      if (!signal.aborted) this.fault = error;
      this.#report();
    });
  }

  async #playInTurns(signal: AbortSignal): Promise<void> {
    for (let first = 1; first <= this.wanted; first += RUNS_A_TURN) {
      const seeds = Array.from({ length: RUNS_A_TURN }, (_, index) => first + index);
      await this.#fill(this.batch, seeds, signal);
      await this.#fill(this.before, seeds, signal).catch(() => {
        // The edit mended a script, so there is nothing to compare with.
        if (!signal.aborted) this.before = undefined;
      });
    }
  }

  async #fill(batch: Batch | undefined, seeds: readonly number[], signal: AbortSignal): Promise<void> {
    if (!batch) return;
    await this.#pool.run(
      batch.game.packs.map(({ source }) => source),
      seeds.filter((seed) => !batch.outcomes.has(seed)),
      async (runner, seed) => {
        batch.add(await runner.play(batch.plan, seed));
        this.#report();
      },
      signal,
    );
  }

  /** Runs come in faster than is worth drawing. */
  #report(): void {
    if (this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.onChange();
    }, REPORT_MS);
  }
}
