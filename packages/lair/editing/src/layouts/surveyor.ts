import { asString, markersOf, pointsOfPath, type Layout, type Library } from '@lairsmith/editor/toolkit';
import type { Layout as Room, Point, TileSet } from '@lair/sim';
import { wrap, type Remote } from 'comlink';
import type { Survey, survey } from './survey.ts';

const LONGEST_REST_MS = 150;

let worker: Remote<typeof survey> | undefined;

const pointOf = ({ x, y }: Point) => ({ x, y });

/** A layout as the rules take it, with every field of its type whatever the text holds. */
function roomOf(layout: Layout): Room {
  const { rows, legend, tileSize, roles } = layout;
  const markers = markersOf(layout);
  const all = (field: string) => markers.filter(({ role }) => role.field === field);
  const paths = roles.markers.filter(({ sort }) => sort === 'path');
  return {
    rows: [...rows],
    legend,
    tileSize,
    crystalPositions: all('crystalPositions').map(pointOf),
    keeperStart: all('keeperStart').map(pointOf)[0],
    entrances: all('entrances').map((entrance) => ({
      id: asString(entrance.fields?.id),
      ...pointOf(entrance),
      waypoints: paths.flatMap((role) => pointsOfPath(layout, role, entrance.path)).map(pointOf),
    })),
    placements: all('placements').map((placed) => ({ ...placed.fields, ...pointOf(placed) })),
  };
}

/** Surveys a layout on a worker as it is being painted, passing over the states that it has no time for. */
export class Surveyor {
  result: Survey = { routes: [], faults: [] };
  #wanted: { layout: Layout; library: Library; onResult: () => void } | undefined;
  #busy = false;

  follow(layout: Layout, library: Library, onResult: () => void): void {
    if (this.#wanted?.layout === layout && this.#wanted.library === library) return;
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
    const known = Object.values(wanted.layout.legend).flatMap((id) => wanted.library.get('tiles', id) ?? []);
    const started = performance.now();
    try {
      this.result = await worker(
        roomOf(wanted.layout),
        Object.fromEntries(known.map(({ id, inGame }) => [id, inGame])) as TileSet,
      );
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
