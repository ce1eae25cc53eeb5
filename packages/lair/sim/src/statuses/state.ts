import type { Cause } from '../origin.ts';

/** A status on a unit. */
export interface Status {
  definition: string;
  stacks: number;
  /** The `time` at which it was first applied, from which its timers count. */
  since: number;
  /** The `time` at which it ends, or 0 for never. */
  until: number;
  /** The `time` of its next timer or its end, or 0 for neither. */
  dueAt: number;
  /** Who last applied it, and with what `power`. */
  cause: Cause;
  power: number;
  /** The keys of its `once` triggers that have run. */
  spent: string[];
}

/** What statuses keep in the World. */
export const statusState = { unit: () => ({ statuses: [] as Status[] }) };
