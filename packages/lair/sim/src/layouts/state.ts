import type { Layout } from './kinds.ts';

/** What the ground keeps in the World. */
export const groundState = {
  room: ({ generated }: { generated: Layout | null }) => ({
    /** The room's layout, if a generator made it. */
    generated,
    /** Damage to breakable tiles, by tile index. */
    tileDamage: {} as Record<string, number>,
  }),
};
