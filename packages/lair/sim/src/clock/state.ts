import type { Point } from '../geometry.ts';

/** What the clocks keep in the World. */
export const clockState = {
  run: () => ({ turns: 0 }),
  room: () => ({
    /** The direction that the player holds. */
    heading: { x: 0, y: 0 } as Point,
    /** The square that this direction presses the Keeper against, if it has a `bump` trigger, or -1. */
    bumped: -1,
    /** The ticks left of the current turn, on a turn clock. */
    turnTicks: 0,
  }),
};
