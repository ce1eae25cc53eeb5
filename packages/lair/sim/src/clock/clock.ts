import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import type { World } from '../world.ts';

/** A way for time to pass. It also owns the commands that walk the Keeper. */
export interface Clock extends System {
  /** Whether the world moves in this tick. */
  isRunning(world: World): boolean;
  /** Lets a turn pass for something that the player did, on a clock that has turns. */
  spendTurn?(sim: Sim): void;
}
