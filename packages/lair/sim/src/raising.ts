// The events that set triggers off. `events.ts` has those that are only shown.
// A system calls `raise`. Later `announce` (triggers/triggers.ts) finds the listeners, and `runTrigger` runs each trigger.
// The abilities that run once a tick skip the first two: creatures/abilities.ts runs them from notes on the unit.
import type { Cause, EventFacts } from './origin.ts';
import type { Sim } from './sim.ts';
import type { Trap, Unit } from './world.ts';

/** What happens to one unit. Only that unit's own triggers hear it. */
const UNIT_EVENTS = ['spawn', 'hit', 'hurt', 'death', 'kill', 'miss', 'dodge'] as const;

/** The events that any list of triggers may have. */
export const COMMON_EVENTS = [
  ...UNIT_EVENTS,
  'timer',
  'turn',
  'unit-spawn',
  'unit-death',
  'room-start',
  'night-start',
  'wave-start',
  'room-end',
  'purchase',
  'sale',
  'pickup',
  'level-up',
  'crystal-hit',
  'trap-sprung',
  'slam',
  'act',
  'signal',
] as const;

const EVENTS = [...COMMON_EVENTS, 'enter', 'leave', 'bump', 'expire'] as const;

/** What a trigger's `on` may be. */
export type EventName = (typeof EVENTS)[number];

/** A bit for each event, so that a number can say which of them a unit hears. */
export const BITS = Object.fromEntries(EVENTS.map((name, index) => [name, 1 << index])) as Record<
  EventName,
  number
>;

/** The bits of some events. */
export const bitsOf = (names: readonly EventName[]): number =>
  names.reduce((bits, name) => bits | BITS[name], 0);

/** The bits of what happens to one unit. */
export const OF_ONE_UNIT = bitsOf([...UNIT_EVENTS, 'bump']);

/** The bits of the events for which a unit's `abilities` run at most once a tick. */
export const ONCE_A_TICK = bitsOf(['spawn', 'hit', 'hurt', 'death', 'timer']);

/** Something that has happened, for triggers to hear. */
export interface TriggerEvent extends EventFacts {
  on: EventName;
  /** The id of the unit that it happened to. */
  unit?: number;
  /** The id of the other unit. */
  other?: number;
  /** A copy of the trap that it happened to. */
  trap?: Trap;
  /** For a slam, the square that was struck, and who threw the unit. */
  slam?: { square: number; cause: Cause };
  /** For a signal, its word. */
  signal?: string;
  /** For a spawn, the status or item whose start it is: see `Listener.owner`. Unset, it is the unit's. */
  only?: string;
}

/** Has triggers hear an event: later in this tick or, if a trigger raised it, in the next. */
export function raise(sim: Sim, event: TriggerEvent): void {
  (sim.due ?? sim.world.pending).push(event);
}

/** Whether anything may hear what happens to a unit. The campaign, rewards and items hear for the Keeper. */
export const isHeard = (unit: Unit, on: EventName): boolean =>
  unit.kind === 'keepers' || (unit.hears & BITS[on]) !== 0;
