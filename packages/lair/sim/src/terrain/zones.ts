// A large layout, cut at its narrow passages into zones. The tiles on either side of a cut are its gates.
import type { Part } from './flooding.ts';
import { stepFrom, waysOf } from './steps.ts';
import { BREAKABLE, type Terrain } from './terrain.ts';

/** Cuts run along a grid of so many tiles, wherever what they part is joined by no more than `WIDEST_CUT` tiles. */
const [BLOCK, WIDEST_CUT] = [16, 3];

/** Tiles that a mover can cross without passing a cut. */
export interface Zone extends Part {
  /** By their numbers among all gates. */
  gates: number[];
}

/** The zones of a layout, for one sort of mover. */
export interface Zoning {
  zones: Zone[];
  /** By tile, the index of its zone, or -1 for one that stops the mover; and its slot there. */
  zoneOf: Int32Array;
  slots: Int32Array;
  /** By its number, the tile of each gate. */
  gates: number[];
}

/** For each tile, another of its group or itself. Following them leads to the one that stands for the group. */
class Groups {
  readonly #next: Int32Array;

  constructor(size: number) {
    this.#next = new Int32Array(size).map((_, tile) => tile);
  }

  of(tile: number): number {
    const next = this.#next;
    while (next[tile] !== tile) tile = next[tile] = next[next[tile]!]!;
    return tile;
  }

  join(one: number, other: number): void {
    this.#next[this.of(other)] = this.of(one);
  }
}

const [EAST, SOUTH] = [0, 2];

function groupTiles(terrain: Terrain, mask: number, isOpen: (tile: number) => boolean): Groups {
  const { width, flags } = terrain;
  const ways = waysOf(terrain, mask);
  const groups = new Groups(flags.length);
  const crossings: [number, number][] = [];
  for (let tile = 0; tile < flags.length; tile++)
    for (let way = EAST; way <= SOUTH && isOpen(tile); way += SOUTH) {
      if (!(ways[tile]! & (1 << way))) continue;
      const other = stepFrom(terrain, tile, way);
      const along = way === EAST ? other % width : Math.floor(other / width);
      if (along % BLOCK === 0) crossings.push([tile, other]);
      else groups.join(tile, other);
    }
  const widths = new Map<number, number>();
  const pairs = crossings.map(([one, other]) => groups.of(one) * flags.length + groups.of(other));
  for (const pair of pairs) widths.set(pair, (widths.get(pair) ?? 0) + 1);
  for (const [index, pair] of pairs.entries())
    if (widths.get(pair)! > WIDEST_CUT) groups.join(...crossings[index]!);
  return groups;
}

/** Finds the zones and the gates for movers stopped by `mask`. */
export function findZones(terrain: Terrain, mask: number): Zoning {
  const { flags } = terrain;
  const isOpen = (tile: number) => !(flags[tile]! & mask & ~BREAKABLE);
  const groups = groupTiles(terrain, mask, isOpen);
  const zoneOf = new Int32Array(flags.length).fill(-1);
  const slots = new Int32Array(flags.length);
  const zones: Zone[] = [];
  for (let tile = 0; tile < flags.length; tile++) {
    if (!isOpen(tile)) continue;
    const first = groups.of(tile);
    if (zoneOf[first] === -1) {
      const index = (zoneOf[first] = zones.length);
      zones.push({ size: 0, gates: [], slotOf: (other) => (zoneOf[other] === index ? slots[other]! : -1) });
    }
    slots[tile] = zones[(zoneOf[tile] = zoneOf[first]!)]!.size++;
  }

  const ways = waysOf(terrain, mask);
  const gates: number[] = [];
  for (let tile = 0; tile < flags.length; tile++) {
    let isGate = false;
    for (let way = 0, open = isOpen(tile) ? ways[tile]! : 0; open !== 0; way++, open >>= 1)
      isGate ||= (open & 1) === 1 && zoneOf[stepFrom(terrain, tile, way)] !== zoneOf[tile];
    if (isGate) zones[zoneOf[tile]!]!.gates.push(gates.push(tile) - 1);
  }
  return { zones, zoneOf, slots, gates };
}
