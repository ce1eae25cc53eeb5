import type { TriggerEvent } from '../raising.ts';

/** What triggers keep in the World. Each `spent` has the keys of the `once` triggers and actions that have run. */
export const triggerState = {
  run: () => ({ spent: [] as string[] }),
  room: () => ({ spent: [] as string[] }),
  /** The events that wait for the next tick. */
  stage: () => ({ pending: [] as TriggerEvent[] }),
};
