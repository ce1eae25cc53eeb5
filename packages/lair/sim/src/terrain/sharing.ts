// Every run of a forecast starts on the same ground, so the ways that one has found serve all.
import type { Terrain } from './terrain.ts';

/** The ways of so many tiles take at most 4 MB for each sort of mover, for as long as the content lasts. */
const MOST_TILES = 1024;

const firsts = new WeakMap<object, Terrain>();

const isLike = (one: Terrain, { width, flags }: Terrain) =>
  one.width === width &&
  one.flags.length === flags.length &&
  one.flags.every((flag, tile) => flag === flags[tile]);

/** A small layout's untouched terrain, with the ways of an earlier one that has the same flags, from which alone they follow. */
export function withKnownWays(layout: object, terrain: Terrain): Terrain {
  if (terrain.flags.length > MOST_TILES) return terrain;
  const first = firsts.get(layout);
  if (first && isLike(first, terrain))
    return { ...terrain, fields: first.fields, ways: first.ways, regions: first.regions };
  firsts.set(layout, terrain);
  return terrain;
}
