import type { TileSet } from '@lair/sim';
import { wrap, type Remote } from 'comlink';
import type { Library } from '../definitions/library.ts';
import type { Sheet } from './sheet.ts';
import type { Survey, survey } from './survey.ts';

const LONGEST_REST_MS = 150;

let worker: Remote<typeof survey> | undefined;

/** Surveys a sheet on a worker as it is being painted, passing over the states that it has no time for. */
export class Surveyor {
  result: Survey = { routes: [], faults: [] };
  #wanted: { sheet: Sheet; library: Library } | undefined;
  #busy = false;

  constructor(private readonly onResult: () => void) {}

  follow(sheet: Sheet, library: Library): void {
    if (this.#wanted?.sheet === sheet && this.#wanted.library === library) return;
    this.#wanted = { sheet, library };
    void this.#run();
  }

  async #run(): Promise<void> {
    const wanted = this.#wanted;
    if (this.#busy || !wanted) return;
    this.#busy = true;
    worker ??= wrap<typeof survey>(
      new Worker(new URL('./survey.worker.ts', import.meta.url), { type: 'module' }),
    );
    const known = Object.values(wanted.sheet.legend).flatMap((id) => wanted.library.get('tiles', id) ?? []);
    const started = performance.now();
    try {
      this.result = await worker(
        wanted.sheet,
        Object.fromEntries(known.map(({ id, value }) => [id, value])) as TileSet,
      );
      this.onResult();
      // A rest leaves the cores to the painting, when the layout is a large one.
      await new Promise((rested) =>
        setTimeout(rested, Math.min(LONGEST_REST_MS, 2 * (performance.now() - started))),
      );
    } finally {
      this.#busy = false;
    }
    if (wanted !== this.#wanted) await this.#run();
  }
}
