import type { Point } from '../geometry.ts';

/** A trap on the floor. */
export interface Trap extends Point {
  id: number;
  definition: string;
  /** What it cost, of which a share comes back on a sale. */
  paid: number;
  readyAt: number;
  placement: string;
}

/** What traps keep in the World. */
export const trapState = { stage: () => ({ traps: [] as Trap[] }) };
