import type { Point } from '../geometry.ts';
import type { Layout } from './kinds.ts';

/** What the ground keeps in the World. */
export const groundState = {
  room: ({ generated }: { generated: Layout | null }) => ({
    /** The room's layout, if a generator made it. */
    generated,
    /** Damage to breakable tiles, by tile index. */
    tileDamage: {} as Record<string, number>,
    /** The tiles that effects have put in place of the layout's, by tile index. */
    tiles: {} as Record<string, string>,
  }),
  unit: () => ({
    /** The index and the id of the tile that it is on, if that has a speed or triggers that count for it. */
    square: -1,
    tile: '',
    /** The ids of the areas with triggers that it is in. */
    areas: [] as string[],
    /** Where it patrols. */
    patrol: [] as Point[],
  }),
};
