import type { Point } from '../geometry.ts';

/** An item on the floor. */
export interface Item extends Point {
  id: number;
  definition: string;
  placement: string;
}

/** What items keep in the World. */
export const itemState = {
  stage: () => ({ items: [] as Item[] }),
  room: () => ({
    /** The id of the item that the Keeper stands on and has no use for, or 0. */
    spareItem: 0,
  }),
};
