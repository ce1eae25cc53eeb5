import type { Layout, Library } from '@lairsmith/editor/toolkit';
import { wrap, type Remote } from 'comlink';
import { roomOf, tilesOf } from './room.ts';
import type { Survey, survey } from './survey.ts';

const LONGEST_REST_MS = 150;

let worker: Remote<typeof survey> | undefined;

/** A stroke leaves the fields that it does not touch the same objects. */
const hasSameRules = ({ value: a }: Layout, { value: b }: Layout) =>
  Object.keys({ ...a, ...b }).every((key) => key === 'decoration' || a[key] === b[key]);

/** Surveys a layout on a worker as it is being painted, passing over the states that it has no time for. */
export class Surveyor {
  result: Survey = { routes: [], faults: [] };
  #wanted: { layout: Layout; library: Library; onResult: () => void } | undefined;
  #busy = false;

  follow(layout: Layout, library: Library, onResult: () => void): void {
    if (this.#wanted?.library === library && hasSameRules(this.#wanted.layout, layout)) return;
    this.#wanted = { layout, library, onResult };
    void this.#run();
  }

  async #run(): Promise<void> {
    const wanted = this.#wanted;
    if (this.#busy || !wanted) return;
    this.#busy = true;
    worker ??= wrap<typeof survey>(
      new Worker(new URL('./survey.worker.ts', import.meta.url), { type: 'module' }),
    );
    const started = performance.now();
    try {
      this.result = await worker(roomOf(wanted.layout), tilesOf(wanted.layout, wanted.library));
      this.#wanted?.onResult();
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
