import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { CommandError, shipped } from '@lairsmith/cli';
import { loadGame, type Game } from '@lair/host';
import { playRun, type RunOutcome, type RunPlan } from '@lair/lab';
import type { PackSource } from '@lairsmith/packs';

/** The hidden command that a worker thread is started with. */
export const JOB_COMMAND = 'simulate-job';

/** Seeds to play. */
export interface Batch {
  plan: RunPlan;
  firstSeed: number;
  runs: number;
}

interface Job extends Batch {
  /** How many runs have been taken, by all threads together. */
  taken: Int32Array;
}

type Message = { outcome: RunOutcome } | { failure: string };

/** Takes seeds until none is left. Any thread may take any, since a run depends on its seed alone. */
function* work(game: Game, { plan, firstSeed, runs, taken }: Job): Generator<Message> {
  for (let index = Atomics.add(taken, 0, 1); index < runs; index = Atomics.add(taken, 0, 1)) {
    const seed = firstSeed + index;
    try {
      yield { outcome: playRun(game.startRules(), plan, seed) };
    } catch (error) {
      yield { failure: `The run with seed ${seed} stopped: ${(error as Error).message}` };
    }
  }
}

/** What a worker thread does. */
export async function serveJob(): Promise<void> {
  const job = workerData as Job & { sources: PackSource[] };
  for (const message of work(await loadGame(job.sources), job)) parentPort?.postMessage(message);
}

/** Plays a batch on this thread and `jobs - 1` others. */
export async function playBatch(
  game: Game,
  batch: Batch,
  jobs: number,
  onRun: () => void,
): Promise<RunOutcome[]> {
  const job: Job = { ...batch, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const sources = game.packs.map(({ source: { label, files } }) => ({ label, files }));
  const workers = Array.from(
    { length: Math.min(jobs, batch.runs) - 1 },
    () => new Worker(shipped('dist/cli/main.js'), { argv: [JOB_COMMAND], workerData: { ...job, sources } }),
  );
  const outcomes: RunOutcome[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      const receive = (message: Message) => {
        if ('failure' in message) return reject(new CommandError(message.failure, 1));
        onRun();
        if (outcomes.push(message.outcome) === batch.runs) resolve();
      };
      for (const worker of workers) worker.on('message', receive).on('error', reject);
      const takePart = async () => {
        for (const message of work(game, job)) {
          receive(message);
          await setImmediate();
        }
      };
      takePart().catch(reject);
    });
  } finally {
    Atomics.store(job.taken, 0, batch.runs);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return outcomes;
}
