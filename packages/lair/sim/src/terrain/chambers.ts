import { DOOR, flagsOfTile, SOLID, type Terrain } from './terrain.ts';

/** Each tile's chamber, counted from 0: a stretch of floor bounded by walls and doors. Other tiles get -1. */
export function chambersOf(terrain: Terrain): Int32Array {
  if (terrain.chambers) return terrain.chambers;
  const { width, flags } = terrain;
  const chambers = new Int32Array(flags.length).fill(-1);
  const isOpen = (tile: number) => chambers[tile] === -1 && !(flagsOfTile(terrain, tile) & (SOLID | DOOR));
  let count = 0;
  for (let start = 0; start < flags.length; start++) {
    if (!isOpen(start)) continue;
    const stack = [start];
    for (let tile = stack.pop(); tile !== undefined; tile = stack.pop()) {
      if (!isOpen(tile)) continue;
      chambers[tile] = count;
      stack.push(tile - width, tile + width);
      if (tile % width > 0) stack.push(tile - 1);
      if (tile % width < width - 1) stack.push(tile + 1);
    }
    count++;
  }
  return (terrain.chambers = chambers);
}
