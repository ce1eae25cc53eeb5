import type { Sim } from '../sim.ts';
import type { Unit } from '../world.ts';

/** For whom a plugin runs. */
export interface Asker {
  sim: Sim;
  self: Unit;
  /** Whom `target` means in its formulas. */
  target?: Unit;
  /** Hides the units that fail it, from a behavior that has gone for one out of its reach. */
  shows?: (unit: Unit) => boolean;
}
