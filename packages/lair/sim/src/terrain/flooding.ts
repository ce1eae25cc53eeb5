// The cost from every tile to a goal, by flooding out from it.
import { costOfStep, stepFrom, UNREACHABLE, waysOf } from './steps.ts';
import type { Terrain } from './terrain.ts';

/** All that one cache of costs holds is at most this many numbers: 32 MB. */
const MOST_KEPT = 2 ** 23;

/** Lists of costs by a number. When they grow too many, all are dropped. */
export class KeptCosts {
  readonly #lists: (Int32Array | undefined)[];
  #size = 0;

  constructor(
    keys: number,
    private readonly make: (key: number) => Int32Array,
  ) {
    this.#lists = Array.from({ length: keys });
  }

  of(key: number): Int32Array {
    return this.#lists[key] ?? this.#keep(key, this.make(key));
  }

  #keep(key: number, costs: Int32Array): Int32Array {
    if (this.#size > MOST_KEPT) {
      this.#lists.fill(undefined);
      this.#size = 0;
    }
    this.#size += costs.length;
    return (this.#lists[key] = costs);
  }
}

/** Some tiles, with a list of their own. */
export interface Part {
  size: number;
  /** A tile's place in that list, or -1 for one that is not among them. */
  slotOf(tile: number): number;
}

/** The tiles whose cost has fallen, as a ring, and which tiles are in it. One search runs at a time. */
let queue = new Int32Array(0);
let queued = new Uint8Array(0);

/** The cost to a goal from every tile or, by its slot, from every tile of a part without leaving that. */
export function flood(terrain: Terrain, goal: number, mask: number, part?: Part): Int32Array {
  const { length } = terrain.flags;
  const costs = new Int32Array(part?.size ?? length).fill(UNREACHABLE);
  if (goal < 0) return costs;
  const ways = waysOf(terrain, mask);
  if (queue.length <= length) [queue, queued] = [new Int32Array(length + 1), new Uint8Array(length)];
  costs[part ? part.slotOf(goal) : goal] = 0;
  queue[0] = goal;
  for (let head = 0, tail = 1; head !== tail; head = head + 1 === queue.length ? 0 : head + 1) {
    const tile = queue[head]!;
    queued[tile] = 0;
    const cost = costs[part ? part.slotOf(tile) : tile]!;
    for (let way = 0, open = ways[tile]!; open !== 0; way++, open >>= 1) {
      if (!(open & 1)) continue;
      const other = stepFrom(terrain, tile, way);
      const slot = part ? part.slotOf(other) : other;
      const total = cost + costOfStep(terrain, tile, way, mask);
      if (slot < 0 || total >= costs[slot]!) continue;
      costs[slot] = total;
      if (queued[other]) continue;
      queued[other] = 1;
      queue[tail] = other;
      tail = tail + 1 === queue.length ? 0 : tail + 1;
    }
  }
  return costs;
}

/** The cost from every tile to a goal, for movers stopped by `mask`. All who share the goal share the field. */
export function flowField(terrain: Terrain, goal: number, mask: number): Int32Array {
  if (goal < 0) return flood(terrain, goal, mask);
  return (terrain.fields[mask] ??= new KeptCosts(terrain.flags.length, (tile) =>
    flood(terrain, tile, mask),
  )).of(goal);
}
