import { ScriptError } from '@lair/host';
import type { Diagnostic, PackSource } from '@lairsmith/packs';
import { wrap, type Remote } from 'comlink';
import type { PackUpdate, Runner } from './runner.ts';

/** One core is left to the page. */
const MOST_WORKERS = Math.max(1, Math.min(6, navigator.hardwareConcurrency - 1));
/** A run that is no longer wanted has this long to end, since a new worker starts cold. */
const GRACE_MS = 400;

/** What to do with one seed on a worker that has the packs. */
type Task = (runner: Remote<Runner>, seed: number) => Promise<unknown>;

/** One worker, and the packs that it has. */
class PoolWorker {
  isGone = false;
  #worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  #runner = wrap<Runner>(this.#worker);
  #sent: readonly PackSource[] = [];
  /** Ends the wait for a worker that will never answer. */
  #fail: ((error: Error) => void) | undefined;

  constructor() {
    this.#worker.addEventListener('error', () =>
      this.terminate('The worker that plays the runs did not start.'),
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

  terminate(reason = 'The runs were stopped.'): void {
    this.isGone = true;
    this.#worker.terminate();
    this.#fail?.(new Error(reason));
  }

  async #load(packs: readonly PackSource[]): Promise<void> {
    const sent = this.#sent;
    if (sent === packs) return;
    this.#sent = packs;
    const updates = packs.map(({ label, files }, index): PackUpdate => ({
      label,
      files: [...files].map(([path, bytes]) => [
        path,
        sent[index]?.files.get(path) === bytes ? undefined : bytes,
      ]),
    }));
    await this.#runner.load(updates);
  }
}

/** Workers that play seeds, one batch after another. They start when there is work, and stay until terminated. */
export class WorkerPool {
  #workers: PoolWorker[] = [];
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
  terminate(): void {
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }

  async #share(
    packs: readonly PackSource[],
    seeds: number[],
    task: Task,
    signal: AbortSignal,
  ): Promise<void> {
    signal.throwIfAborted();
    this.#workers = this.#workers.filter(({ isGone }) => !isGone);
    while (this.#workers.length < Math.min(MOST_WORKERS, seeds.length)) this.#workers.push(new PoolWorker());
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hurry = () => (timer = setTimeout(() => this.terminate(), GRACE_MS));
    signal.addEventListener('abort', hurry);
    const faults: unknown[] = [];
    const keepBusy = async (worker: PoolWorker) => {
      while (seeds.length > 0 && faults.length === 0 && !signal.aborted)
        await worker.work(packs, task, seeds.shift() as number).catch((fault: unknown) => faults.push(fault));
    };
    await Promise.all(this.#workers.map(keepBusy));
    clearTimeout(timer);
    signal.removeEventListener('abort', hurry);
    signal.throwIfAborted();
    if (faults.length > 0) throw faults[0];
  }
}
