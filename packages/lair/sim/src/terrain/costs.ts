// The cost from a tile to a goal. In a large layout a flood for each goal would cost too much, so a way is put
// together from three: to a gate of its zone, from gate to gate, and from a gate to the goal. The sum is exact.
import { flood, flowField, KeptCosts } from './flooding.ts';
import { costOfStep, stepFrom, UNREACHABLE, waysOf } from './steps.ts';
import type { Terrain } from './terrain.ts';
import { findZones, type Zoning } from './zones.ts';

/** A layout of up to so many tiles is flooded whole. */
const FEW_TILES = 2500;
/** So is one where a flood from every gate, through its own zone, would take longer than so many whole ones. */
const MOST_FLOODS = 32;

/** The costs between the gates of a layout. */
export class Network {
  /** By a goal's tile, the costs in its zone; and by a gate's number, the costs from every gate. */
  readonly #near: KeptCosts;
  readonly #far: KeptCosts;
  /** By a gate's number, the costs in its zone. */
  readonly #toGates: Int32Array[];
  /** For each gate, the others that lead straight to it, each followed by the cost of that. */
  readonly #links: number[][];

  constructor(
    terrain: Terrain,
    mask: number,
    private readonly zoning: Zoning,
  ) {
    const { zones, zoneOf, slots, gates } = zoning;
    const numbers = new Map(gates.map((tile, gate) => [tile, gate]));
    const floodZone = (tile: number) => flood(terrain, tile, mask, zones[zoneOf[tile]!]);
    this.#near = new KeptCosts(zoneOf.length, floodZone);
    this.#far = new KeptCosts(gates.length, (gate) => this.#floodGates(gate));
    this.#toGates = gates.map(floodZone);
    this.#links = gates.map((tile, gate) => {
      const links: number[] = [];
      for (const other of zones[zoneOf[tile]!]!.gates)
        if (other !== gate) links.push(other, this.#toGates[gate]![slots[gates[other]!]!]!);
      for (let way = 0, open = waysOf(terrain, mask)[tile]!; open !== 0; way++, open >>= 1) {
        const other = stepFrom(terrain, tile, way);
        if (open & 1 && zoneOf[other] !== zoneOf[tile])
          links.push(numbers.get(other)!, costOfStep(terrain, tile, way, mask));
      }
      return links;
    });
  }

  #floodGates(goal: number): Int32Array {
    const costs = new Int32Array(this.#links.length).fill(UNREACHABLE);
    const queued = new Uint8Array(costs.length);
    costs[goal] = 0;
    const queue = [goal];
    for (const gate of queue) {
      queued[gate] = 0;
      const links = this.#links[gate]!;
      for (let index = 0; index < links.length; index += 2) {
        const other = links[index]!;
        const total = costs[gate]! + links[index + 1]!;
        if (total >= costs[other]!) continue;
        costs[other] = total;
        if (!queued[other]) queue.push(other);
        queued[other] = 1;
      }
    }
    return costs;
  }

  /** Nothing, for a goal that is in no zone. */
  costsTo(goal: number): ((tile: number) => number) | undefined {
    const { zones, zoneOf, slots, gates } = this.zoning;
    const last = zones[zoneOf[goal] ?? -1];
    if (!last) return undefined;
    const near = this.#near.of(goal);
    const fromGate = (gate: number) => {
      let least = UNREACHABLE;
      for (const other of last.gates)
        least = Math.min(least, this.#far.of(other)[gate]! + near[slots[gates[other]!]!]!);
      return least;
    };
    // The tiles that are asked about lie side by side, so mostly in one zone.
    let [zone, onward] = [-1, [] as number[]];
    return (tile) => {
      const here = zones[zoneOf[tile] ?? -1];
      if (!here) return UNREACHABLE;
      if (zone !== zoneOf[tile]) [zone, onward] = [zoneOf[tile]!, here.gates.map(fromGate)];
      let least = here === last ? near[slots[tile]!]! : UNREACHABLE;
      for (let index = 0; index < onward.length; index++)
        least = Math.min(least, this.#toGates[here.gates[index]!]![slots[tile]!]! + onward[index]!);
      return least;
    };
  }
}

function networkOf(terrain: Terrain, mask: number): Network | false {
  const { length } = terrain.flags;
  if (length <= FEW_TILES) return false;
  const zoning = findZones(terrain, mask);
  const work = zoning.zones.reduce((sum, { size, gates }) => sum + size * gates.length, 0);
  return work <= MOST_FLOODS * length && new Network(terrain, mask, zoning);
}

/** Gives the cost from any tile to a goal, for movers stopped by `mask`. */
export function costsTo(terrain: Terrain, goal: number, mask: number): (tile: number) => number {
  const network = (terrain.networks[mask] ??= networkOf(terrain, mask));
  const byGates = network && network.costsTo(goal);
  if (byGates) return byGates;
  const field = flowField(terrain, goal, mask);
  return (tile) => field[tile] ?? UNREACHABLE;
}
