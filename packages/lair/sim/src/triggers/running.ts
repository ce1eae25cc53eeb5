import { charge } from '../budget.ts';
import { runEffects } from '../effects/running.ts';
import type { Point } from '../geometry.ts';
import { keyed } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { EventName, TriggerEvent } from '../raising.ts';
import type { Sim } from '../sim.ts';
import { ticksOf } from '../time.ts';
import { rollFor } from '../units/scope.ts';
import type { Unit } from '../world.ts';
import type { Trigger } from '../effects/trigger-fields.ts';
import type { TraceEntry } from './trace.ts';

/** Something that has triggers. */
export interface Listener {
  triggers: readonly Trigger[];
  /** Whose effects they are. Its site is that of the list. */
  origin: Origin;
  /** Where they happen. Unset, at the other unit, or else at `self`. */
  at?: Point;
  /** Where its `once` triggers are noted, and what comes before their keys there. */
  spent: string[];
  prefix: string;
  /** The `time` from which its timers count. */
  since: number;
  isDisabled?: boolean;
  /** A status or a copy of an item hears only the `spawn` that has this as its `only`. */
  owner?: string;
}

/** A trigger, with its place in its list. */
export interface Entry {
  trigger: Trigger;
  index: number;
  key: string;
}

const NONE: readonly Entry[] = [];
const indexes = new WeakMap<readonly Trigger[], { all: Entry[]; byEvent: Map<EventName, Entry[]> }>();

function indexOf(triggers: readonly Trigger[]) {
  let known = indexes.get(triggers);
  if (!known) {
    const all = keyed(triggers).map(([key, trigger], index) => ({ trigger, index, key }));
    const byEvent = new Map<EventName, Entry[]>();
    for (const entry of all) byEvent.set(entry.trigger.on, [...(byEvent.get(entry.trigger.on) ?? []), entry]);
    indexes.set(triggers, (known = { all, byEvent }));
  }
  return known;
}

/** The triggers of a list, in their order. */
export const entriesOf = (triggers: readonly Trigger[]): readonly Entry[] =>
  triggers.length === 0 ? NONE : indexOf(triggers).all;

/** The triggers of a list that wait for an event. */
export const triggersOn = (triggers: readonly Trigger[], on: EventName): readonly Entry[] =>
  triggers.length === 0 ? NONE : (indexOf(triggers).byEvent.get(on) ?? NONE);

/** The ticks between two runs of a timer. */
export const periodOf = ({ every }: Trigger): number => Math.max(1, ticksOf(every));

/** Whether a timer that has counted so many ticks runs now. */
export const isDue = (trigger: Trigger, age: number): boolean => age > 0 && age % periodOf(trigger) === 0;

function verdictOf(
  sim: Sim,
  listener: Listener,
  { trigger, key }: Entry,
  other?: Unit,
): TraceEntry['verdict'] {
  if (listener.isDisabled) return 'disabled';
  if (trigger.once && listener.spent.includes(listener.prefix + key)) return 'ran once already';
  const { when = 1 } = trigger;
  return rollFor(sim, listener.origin.source, when, other) === 0 ? 'when is false' : 'ran';
}

/** Runs one trigger for an event, if it suits. What it raises waits for the next tick. */
export function runTrigger(
  sim: Sim,
  listener: Listener,
  entry: Entry,
  event: TriggerEvent,
  other?: Unit,
): void {
  const { trigger, index, key } = entry;
  const { site, source } = listener.origin;
  if (trigger.on === 'timer' && !isDue(trigger, sim.world.time - listener.since)) return;
  const origin = { ...listener.origin, site: { ...site, path: [...site.path, index] }, event };
  charge(sim, trigger.once ? 1 + listener.spent.length / 64 : 1, origin.site);
  if (trigger.on === 'signal' && trigger.signal !== undefined && trigger.signal !== event.signal) return;

  const { due, origin: outer, trace } = sim;
  sim.due = undefined;
  sim.origin = origin;
  const verdict = verdictOf(sim, listener, entry, other);
  const reached = trace && verdict === 'ran' ? trigger.effects.map((): Unit[] => []) : undefined;
  if (verdict === 'ran') {
    if (trigger.once) listener.spent.push(listener.prefix + key);
    runEffects(sim, trigger.effects, origin, listener.at ?? other ?? source, other, reached);
  }
  sim.due = due;
  sim.origin = outer;
  trace?.({
    tick: sim.world.tick,
    site: origin.site,
    on: trigger.on,
    verdict,
    self: source.id,
    other: other?.id ?? 0,
    amount: event.amount ?? 0,
    reached: reached?.map(({ length }) => length) ?? [],
    trigger,
    units: { self: source, other, reached: reached ?? [] },
  });
}

/** Runs those of a listener's triggers that wait for an event, in their order. */
export function notify(sim: Sim, listener: Listener, event: TriggerEvent, other?: Unit): void {
  for (const entry of triggersOn(listener.triggers, event.on)) runTrigger(sim, listener, entry, event, other);
}
