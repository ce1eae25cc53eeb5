import {
  EditError,
  isSame,
  requireLoaded,
  whatIf,
  writeEdits,
  type Session,
} from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { tune, type RunPlan, type Tuning } from '@lair/lab';
import { isSuccess } from './batch.ts';
import { WorkerPool } from './worker-pool.ts';
import { dialsOf, rangeOf, turned, type Dial, type Range } from './dials.ts';

/** How many seeds each value is tried on. */
const RUNS = 50;

/** One value of a search, and how its runs have gone so far. */
export interface Attempt {
  value: number;
  runs: number;
  played: number;
  successes: number;
  /** It is the answer being checked, on fresh seeds. */
  isCheck: boolean;
}

/** One search: what was asked, and what has come of it. */
export interface Search extends Range {
  dial: Dial;
  plan: RunPlan;
  target: number;
  /** The hash of the content that it began with. */
  hash: string;
  attempts: Attempt[];
  result?: Tuning;
}

/** Searches for the value of one number at which a bot succeeds as often as the designer wants. */
export class Tuner {
  range: Range = { min: 0, max: 1, step: 1 };
  /** The share of runs, from 0 to 1. */
  target = 0.7;
  search: Search | undefined;
  /** What stopped the search, and the value that was being tried. */
  fault: { error: unknown; value?: number } | undefined;
  #chosen: Dial | undefined;
  #job: AbortController | undefined;

  constructor(private readonly session: Session) {}

  get isBusy(): boolean {
    return this.#job !== undefined;
  }

  /** The chosen number as it now stands, if it is still there. */
  get dial(): Dial | undefined {
    const { library } = this.session;
    const chosen = this.#chosen;
    const definition = chosen && library.get(chosen.kind, chosen.id);
    return (
      definition &&
      dialsOf(definition, library.plugins).find(
        ({ label, path }) => label === chosen.label && isSame(path, chosen.path),
      )
    );
  }

  /** Whether the content is still what the search began with, so that its answer holds. */
  get isCurrent(): boolean {
    const { loading } = this.session;
    return loading.isCurrent && this.search?.hash === loading.latest.hash;
  }

  choose(dial: Dial): void {
    [this.#chosen, this.range] = [dial, rangeOf(dial)];
    this.clear();
  }

  /** Stops the search, or puts its answer away. */
  clear(): void {
    this.#job?.abort();
    this.#job = this.search = this.fault = undefined;
    this.session.changed.send();
  }

  async start(plan: RunPlan): Promise<void> {
    this.clear();
    const { signal } = (this.#job = new AbortController());
    const pool = new WorkerPool();
    try {
      await requireLoaded(this.session);
      await this.#search(plan, pool, signal);
    } catch (error) {
      const value = this.search?.attempts.at(-1)?.value;
      if (!signal.aborted) [this.search, this.fault] = [undefined, { error, value }];
    } finally {
      pool.terminate();
      if (!signal.aborted) this.#job = undefined;
      this.session.changed.send();
    }
  }

  /** Makes the answer one undoable edit. */
  apply(): void {
    const { search, session } = this;
    const definition = search && session.library.get(search.dial.kind, search.dial.id);
    if (!search?.result || !definition || !this.isCurrent) return;
    if (session.edit(`Tune ${search.dial.label}`, definition, [turned(search.dial, search.result.value)]))
      this.clear();
  }

  async #search(plan: RunPlan, pool: WorkerPool, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { session, dial, range, target } = this;
    const { library, loading } = session;
    const definition = dial && library.get(dial.kind, dial.id);
    if (!dial || !definition) throw new EditError('Choose a number first.');
    if (range.min >= range.max) throw new EditError('“From” must be less than “To”.');
    const hasCrystal = asLair(loading.latest).content.campaigns[plan.setup.campaign]?.crystal !== undefined;
    const packsAfter = whatIf(session);
    const search: Search = { ...range, dial, plan, target, hash: loading.latest.hash, attempts: [] };
    this.search = search;

    const measure = async (value: number, seeds: number[]) => {
      const attempt = { value, runs: seeds.length, played: 0, successes: 0, isCheck: seeds[0] !== 1 };
      search.attempts.push(attempt);
      await pool.run(
        packsAfter((draft) => writeEdits(draft, library, [{ definition, edits: [turned(dial, value)] }])),
        seeds,
        async (runner, seed) => {
          const outcome = await runner.play(plan, seed);
          attempt.played++;
          attempt.successes += Number(isSuccess(outcome, hasCrystal));
        },
        signal,
      );
      return attempt.successes;
    };
    search.result = await tune({ ...range, target, runs: RUNS, measure });
  }
}
