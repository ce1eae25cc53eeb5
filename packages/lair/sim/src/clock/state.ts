import type { Point } from '../geometry.ts';

/** What the clocks keep in the World. */
export const clockState = {
  run: () => ({ turns: 0 }),
  room: () => ({
    /** The direction that the player holds. */
    heading: { x: 0, y: 0 } as Point,
    /** The key of what the Keeper is pressing against, if that has a `bump` trigger. */
    bumped: '',
    /** The ticks left of the current turn, on a turn clock. */
    turnTicks: 0,
  }),
};
