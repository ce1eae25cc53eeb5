// One step from a tile to the next: which are open, and what each costs.
import { BREAKABLE, flagsOfTile, type Terrain } from './terrain.ts';

/** The cost of a tile from which the goal cannot be reached. */
export const UNREACHABLE = 0x7fffffff;

const STRAIGHT = 10;
const DIAGONAL = 14;
/** Breaking through is worth a detour of this many tenths of a tile. */
const BREAKING = 80;

const STEP_X = [1, -1, 0, 0, 1, 1, -1, -1];
const STEP_Y = [0, 0, 1, -1, 1, -1, 1, -1];

/** The tile one step away in one of eight directions, which is known to be open. The first four are straight. */
export const stepFrom = ({ width }: Terrain, tile: number, way: number): number =>
  tile + STEP_Y[way]! * width + STEP_X[way]!;

/** What a step onto a tile costs, in tenths of a tile. */
export const costOfStep = ({ flags }: Terrain, onto: number, way: number, mask: number): number =>
  (way < 4 ? STRAIGHT : DIAGONAL) + (flags[onto]! & mask & BREAKABLE ? BREAKING : 0);

/** The tile one step away in one of eight directions, or -1 if it is blocked or the step cuts a corner. */
export function neighbor(terrain: Terrain, tile: number, way: number, mask: number): number {
  const { width, height } = terrain;
  const dx = STEP_X[way] ?? 0;
  const dy = STEP_Y[way] ?? 0;
  const x = (tile % width) + dx;
  const y = Math.floor(tile / width) + dy;
  if (x < 0 || y < 0 || x >= width || y >= height) return -1;
  const next = y * width + x;
  if (way < 4) return flagsOfTile(terrain, next) & mask & ~BREAKABLE ? -1 : next;
  const around = flagsOfTile(terrain, tile + dx) | flagsOfTile(terrain, tile + dy * width);
  return (around | flagsOfTile(terrain, next) | flagsOfTile(terrain, tile)) & mask ? -1 : next;
}

function findWays(terrain: Terrain, mask: number): Uint8Array {
  const ways = new Uint8Array(terrain.flags.length);
  for (let tile = 0; tile < ways.length; tile++)
    for (let way = 0; way < 8; way++) if (neighbor(terrain, tile, way, mask) >= 0) ways[tile]! |= 1 << way;
  return ways;
}

/** For each tile, a bit for each of the eight ways in which a mover stopped by `mask` can step off it. */
export const waysOf = (terrain: Terrain, mask: number): Uint8Array =>
  (terrain.ways[mask] ??= findWays(terrain, mask));

/** Whether nothing in `mask` is on a tile or on any of the eight round it. */
export const isOpenGround = (terrain: Terrain, tile: number, mask: number): boolean =>
  tile >= 0 && waysOf(terrain, mask)[tile] === 0xff;
