import type { Point } from '../geometry.ts';
import { openLedger, pieces } from './ledger.ts';

/** A pile or a coin. */
export interface Gold extends Point {
  id: number;
  amount: number;
  shape: 'pile' | 'coin';
  state: 'SPAWNING' | 'IDLE' | 'COLLECTING';
  /** Pixels a second: the velocity while SPAWNING. While COLLECTING, `vx` is the speed toward the Keeper. */
  vx: number;
  vy: number;
  /** Whether the Keeper has had it in sight, in a campaign with `sight`. */
  seen: boolean;
  placement: string;
}

/** What gold keeps in the World. */
export const goldState = {
  run: ({ gold }: { gold: number }) => ({ ledger: openLedger(pieces(gold)), autoPickup: true }),
  stage: () => ({ gold: [] as Gold[] }),
  room: () => ({
    /** Gold picked up here. */
    collected: 0,
    /** Gold picked up that the log has yet to tell of, and since what `time`. */
    untold: 0,
    untoldSince: 0,
    /** The `time` until which the log waits for more coins. */
    tellAt: 0,
  }),
};
