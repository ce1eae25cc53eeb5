import type { EventName } from '../raising.ts';
import type { Sim } from '../sim.ts';
import { OF_PLACES, roomListeners } from './listeners.ts';
import type { Listener } from './running.ts';

/** Who hears each event, beside units. */
export interface Audience {
  /** What it was made from. Each of these is replaced when it changes. */
  terrain: unknown;
  keeper: unknown;
  rewards: unknown;
  inventory: unknown;
  byEvent: Map<EventName, Listener[]>;
}

const NONE: readonly never[] = [];

/** The listeners for an event that are neither units nor traps, in the order that they run. */
export function audienceOf(sim: Sim, on: EventName): readonly Listener[] {
  const { terrain, world } = sim;
  const { rewards, inventory } = world.run;
  const keeper = world.units[0];
  let known = sim.audience;
  if (
    known?.terrain !== terrain ||
    known.keeper !== keeper ||
    known.rewards !== rewards ||
    known.inventory !== inventory
  ) {
    const byEvent = new Map<EventName, Listener[]>();
    for (const { listener, isPlace } of roomListeners(sim))
      for (const name of new Set(listener.triggers.map((trigger) => trigger.on))) {
        if (isPlace && OF_PLACES.includes(name)) continue;
        if (!byEvent.has(name)) byEvent.set(name, []);
        byEvent.get(name)!.push(listener);
      }
    known = sim.audience = { terrain, keeper, rewards, inventory, byEvent };
  }
  return known.byEvent.size === 0 ? NONE : (known.byEvent.get(on) ?? NONE);
}
