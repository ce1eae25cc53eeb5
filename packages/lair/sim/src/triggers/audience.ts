import type { EventName } from '../raising.ts';
import { held, type Sim } from '../sim.ts';
import type { Trap } from '../world.ts';
import { OF_PLACES, roomListeners } from './listeners.ts';
import type { Listener } from './running.ts';

/** Who hears each event, beside units. */
interface Audience {
  /** What it was made from. Each of these is replaced when it changes. */
  terrain: unknown;
  keeper: unknown;
  rewards: unknown;
  inventory: unknown;
  byEvent: Map<EventName, Listener[]>;
}

const NONE: readonly never[] = [];
const audiences = new WeakMap<Sim, Audience>();
const trapsWithTriggers = new WeakMap<readonly Trap[], { sim: Sim; traps: Trap[] }>();

/** The listeners for an event that are neither units nor traps, in the order that they run. */
export function audienceOf(sim: Sim, on: EventName): readonly Listener[] {
  const { terrain, world } = sim;
  const { rewards, inventory } = world.run;
  const [keeper] = world.units;
  let known = audiences.get(sim);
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
    audiences.set(sim, (known = { terrain, keeper, rewards, inventory, byEvent }));
  }
  return known.byEvent.get(on) ?? NONE;
}

/** The traps that have any triggers. The World's list is replaced whenever it changes. */
export function listeningTraps(sim: Sim): readonly Trap[] {
  const all = sim.world.traps;
  if (all.length === 0) return NONE;
  let known = trapsWithTriggers.get(all);
  if (known?.sim !== sim) {
    known = {
      sim,
      traps: all.filter(({ definition }) => held(sim, 'traps', definition).triggers.length > 0),
    };
    trapsWithTriggers.set(all, known);
  }
  return known.traps;
}
