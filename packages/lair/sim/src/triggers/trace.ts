import type { Trigger } from '../effects/trigger-fields.ts';
import type { Site } from '../origin.ts';
import type { EventName } from '../raising.ts';
import type { Unit } from '../world.ts';

/** What became of one trigger at one event. */
export interface TraceEntry {
  tick: number;
  /** The trigger's place. A unit's `with` may have added it, so that the definition lacks that path. */
  site: Site;
  on: EventName;
  verdict: 'ran' | 'when is false' | 'ran once already' | 'disabled';
  /** The ids of `self` and of the other unit, or 0. */
  self: number;
  other: number;
  amount: number;
  /** If it ran, how many units each of its effects worked on. */
  reached: number[];
  trigger: Trigger;
  /** Those units themselves, since they may have left the World by the time that this is read. */
  units: { self: Unit; other?: Unit; reached: Unit[][] };
}

/** Is told of each trigger that an event sets off. Tracing changes nothing in a World. */
export type Trace = (entry: TraceEntry) => void;
