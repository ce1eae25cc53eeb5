import type { Game } from '@lairsmith/host';
import type { RunPlan } from '@lairsmith/lab';
import { isSame } from '../definitions/plain.ts';
import { Batch } from './batch.ts';
import { Crew } from './crew.ts';

/** How many runs a forecast plays before it rests. */
const RUNS = 200;
/** An edit that was followed by another before this many runs came in counts as one with it. */
const LEAST_TO_COMPARE = 10;
const REPORT_MS = 300;

/** How often a bot gets through a room, worked out again after each edit that can change it. */
export class Forecast {
  batch: Batch | undefined;
  /** The same room before the last edit. */
  before: Batch | undefined;
  wanted = RUNS;
  /** What stopped the runs, such as a pack's script. */
  fault: string | undefined;
  /** The heat maps that lie over the layout. */
  readonly shows = { paths: true, deaths: true };
  #crew = new Crew();
  #job: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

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
      if (!isSameRoom) this.before = undefined;
      else if (batch.outcomes.size >= LEAST_TO_COMPARE) this.before = batch;
      [this.batch, this.wanted] = [new Batch(game, plan), RUNS];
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
    this.#crew.dismiss();
    this.#report();
  }

  #play(): void {
    const { batch } = this;
    if (!batch) return;
    this.#job?.abort();
    const { signal } = (this.#job = new AbortController());
    const seeds = Array.from({ length: this.wanted }, (_, index) => index + 1);
    this.fault = undefined;
    this.#report();
    this.#crew
      .run(
        batch.game.packs.map(({ source }) => source),
        seeds.filter((seed) => !batch.outcomes.has(seed)),
        async (runner, seed) => {
          batch.add(await runner.play(batch.plan, seed));
          this.#report();
        },
        signal,
      )
      .catch((error: unknown) => {
        if (!signal.aborted) this.fault = error instanceof Error ? error.message : String(error);
        this.#report();
      });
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
