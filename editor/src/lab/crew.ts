import { ScriptError } from '@lair/host';
import type { Diagnostic, PackSource } from '@lairsmith/packs';
import { wrap, type Remote } from 'comlink';
import type { Parcel, Runner } from './runner.ts';

/** One core is left to the page. */
const HANDS = Math.max(1, Math.min(6, navigator.hardwareConcurrency - 1));
/** A run that is no longer wanted has this long to end, since a new worker starts cold. */
const GRACE_MS = 400;

/** What to do with one seed on a worker that has the packs. */
type Task = (runner: Remote<Runner>, seed: number) => Promise<unknown>;

/** One worker, and the packs that it has. */
class Hand {
  isGone = false;
  #worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  #runner = wrap<Runner>(this.#worker);
  #sent: readonly PackSource[] = [];
  /** Ends the wait for a worker that will never answer. */
  #fail: ((error: Error) => void) | undefined;

  constructor() {
    this.#worker.addEventListener('error', () =>
      this.dismiss('The worker that plays the runs did not start.'),
    );
  }

  work(packs: readonly PackSource[], task: Task, seed: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#load(packs)
        .then(() => task(this.#runner, seed))
        .then(resolve, (fault: Error | Diagnostic) =>
          reject(fault instanceof Error ? fault : new ScriptError(fault)),
        );
    });
  }

  dismiss(reason = 'The runs were stopped.'): void {
    this.isGone = true;
    this.#worker.terminate();
    this.#fail?.(new Error(reason));
  }

  async #load(packs: readonly PackSource[]): Promise<void> {
    const sent = this.#sent;
    if (sent === packs) return;
    this.#sent = packs;
    const parcels = packs.map(({ label, files }, index): Parcel => ({
      label,
      files: [...files].map(([path, bytes]) => [
        path,
        sent[index]?.files.get(path) === bytes ? undefined : bytes,
      ]),
    }));
    await this.#runner.load(parcels);
  }
}

/** Workers that play seeds, one batch after another. They start when there is work, and stay until dismissed. */
export class Crew {
  #hands: Hand[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  /** Does a task for each seed, in their order. It rejects with the first fault, or when it is aborted. */
  run(
    packs: readonly PackSource[],
    seeds: readonly number[],
    task: Task,
    signal: AbortSignal,
  ): Promise<void> {
    const done = this.#queue.then(() => this.#share(packs, [...seeds], task, signal));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Ends the workers at once. */
  dismiss(): void {
    for (const hand of this.#hands.splice(0)) hand.dismiss();
  }

  async #share(
    packs: readonly PackSource[],
    seeds: number[],
    task: Task,
    signal: AbortSignal,
  ): Promise<void> {
    signal.throwIfAborted();
    this.#hands = this.#hands.filter(({ isGone }) => !isGone);
    while (this.#hands.length < Math.min(HANDS, seeds.length)) this.#hands.push(new Hand());
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hurry = () => (timer = setTimeout(() => this.dismiss(), GRACE_MS));
    signal.addEventListener('abort', hurry);
    const faults: unknown[] = [];
    const keepBusy = async (hand: Hand) => {
      while (seeds.length > 0 && faults.length === 0 && !signal.aborted)
        await hand.work(packs, task, seeds.shift() as number).catch((fault: unknown) => faults.push(fault));
    };
    await Promise.all(this.#hands.map(keepBusy));
    clearTimeout(timer);
    signal.removeEventListener('abort', hurry);
    signal.throwIfAborted();
    if (faults.length > 0) throw faults[0];
  }
}
