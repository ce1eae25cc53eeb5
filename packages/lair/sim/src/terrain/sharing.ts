// Every run of a forecast starts on the same ground, so the ways that one has found serve all.
import { FEW_TILES } from './costs.ts';
import type { Terrain } from './terrain.ts';

const firsts = new WeakMap<object, Terrain>();

const isLike = (one: Terrain, { width, flags }: Terrain) =>
  one.width === width &&
  one.flags.length === flags.length &&
  one.flags.every((flag, tile) => flag === flags[tile]);

/**
 * A layout's untouched terrain, with the ways of an earlier one that has the same flags, from which alone they follow.
 * A large layout's would take too much memory for as long as its content lasts.
 */
export function withKnownWays(layout: object, terrain: Terrain): Terrain {
  if (terrain.flags.length > FEW_TILES) return terrain;
  const first = firsts.get(layout);
  if (first && isLike(first, terrain))
    return { ...terrain, fields: first.fields, ways: first.ways, regions: first.regions };
  firsts.set(layout, terrain);
  return terrain;
}
