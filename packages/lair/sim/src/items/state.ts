import type { Point } from '../geometry.ts';

/** An item on the floor. */
export interface Item extends Point {
  id: number;
  definition: string;
  placement: string;
  /** Whether the Keeper has had it, so that its effects are spent. */
  wasCarried: boolean;
  /** Whether the Keeper has yet to step off it, after putting it down. */
  isDropped: boolean;
  /** The gold that it must be bought for. Unset, it is free to take. */
  price?: number;
}

/** An item in the inventory. */
export interface CarriedItem {
  definition: string;
  /** Whether it counts: one with a `slot` does only while it is worn. */
  isActive: boolean;
}

/** What items keep in the World. */
export const itemState = {
  run: () => ({ inventory: [] as readonly CarriedItem[] }),
  stage: () => ({ items: [] as Item[] }),
  room: () => ({
    /** The id of the item that the Keeper stands on and has no use for, or 0. */
    spareItem: 0,
  }),
};
