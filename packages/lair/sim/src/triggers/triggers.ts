import { charge } from '../budget.ts';
import { bounded } from '../formulas.ts';
import { BITS, OF_ONE_UNIT, ONCE_A_TICK, raise, type TriggerEvent } from '../raising.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { findUnit } from '../departed.ts';
import type { Unit } from '../world.ts';
import { laidTraps } from '../traps/laid.ts';
import { audienceOf } from './audience.ts';
import { abilitiesOf, statusListener, tileListener, trapListener } from './listeners.ts';
import { notify, type Listener } from './running.ts';

const TIMER: TriggerEvent = { on: 'timer' };

const isMeant = ({ on, only }: TriggerEvent, { owner }: Listener) => on !== 'spawn' || only === owner;

/** Tells a unit's abilities and statuses. The abilities that run once a tick have a system of their own. */
function tellUnit(sim: Sim, unit: Unit, event: TriggerEvent, other: Unit | undefined): void {
  if (!(unit.hears & BITS[event.on]) || (unit.hp <= 0 && event.on !== 'death')) return;
  if (!(BITS[event.on] & ONCE_A_TICK)) notify(sim, abilitiesOf(sim, unit), event, other);
  for (const status of unit.statuses) {
    const listener = statusListener(sim, unit, status);
    // An earlier trigger may have cured it.
    if (isMeant(event, listener) && unit.statuses.includes(status)) notify(sim, listener, event, other);
  }
}

/** Tells the trap that an event happened to, which may be gone by now. */
function tellOwnTrap(sim: Sim, event: TriggerEvent, other: Unit | undefined): void {
  const { trap } = event;
  if (!trap) return;
  const live = laidTraps(sim).withTriggers.find(({ id }) => id === trap.id);
  notify(sim, trapListener(sim, live ?? trap), event, other);
}

/** Tells the square that a unit was thrown against. What it does is credited to the thrower. */
function tellStruckSquare(sim: Sim, event: TriggerEvent, other: Unit | undefined): void {
  if (!event.slam || !other || other.hp <= 0) return;
  const { square, cause } = event.slam;
  const listener = tileListener(sim, sim.terrain.tiles[square] ?? '', square);
  notify(sim, { ...listener, origin: { ...listener.origin, cause } }, event, other);
}

/** What happens to the Keeper is heard by all that has no unit of its own, and so is each kill by its side. */
function tellOfOneUnit(sim: Sim, event: TriggerEvent, other: Unit | undefined): void {
  const unit = findUnit(sim, event.unit);
  const isKeeper = unit === sim.world.units[0];
  if (isKeeper || (event.on === 'kill' && other?.causeSide === 'keeper'))
    for (const listener of audienceOf(sim, event.on))
      if (isMeant(event, listener) && (isKeeper || listener.origin.site.kind !== 'items'))
        notify(sim, listener, event, other);
  tellOwnTrap(sim, event, other);
  if (unit) tellUnit(sim, unit, event, other);
}

/** Runs every trigger that waits for an event, now and in their fixed order. */
export function announce(sim: Sim, event: TriggerEvent): void {
  const { on } = event;
  const other = findUnit(sim, event.other);
  if (BITS[on] & OF_ONE_UNIT) return tellOfOneUnit(sim, event, other);
  for (const listener of audienceOf(sim, on)) notify(sim, listener, event, other);
  tellStruckSquare(sim, event, other);
  if (on === 'trap-sprung') tellOwnTrap(sim, event, other);
  else for (const trap of laidTraps(sim).withTriggers) notify(sim, trapListener(sim, trap), event, other);
  if (!(sim.heardByUnits & BITS[on])) return;
  const hearers = sim.world.units.filter(({ hears }) => hears & BITS[on]);
  // Only units that hear may cost steps: which events some unit once heard is no part of the World.
  if (hearers.length > 0) charge(sim, sim.world.units.length / 64, abilitiesOf(sim, hearers[0]!).origin.site);
  for (const unit of hearers) tellUnit(sim, unit, event, other);
}

/** Has triggers hear the events that are due. */
export function announceDue(sim: Sim): void {
  const { due } = sim;
  if (!due || due.length === 0) return;
  sim.due = [];
  for (const event of due) announce(sim, event);
}

/** Runs the timers of all that is no unit, and the triggers for what has happened in the tick so far. */
export const triggers: System = {
  tick(sim) {
    announceDue(sim);
    for (const listener of audienceOf(sim, 'timer')) notify(sim, listener, TIMER);
    for (const trap of laidTraps(sim).withTriggers) notify(sim, trapListener(sim, trap), TIMER);
  },
  changes: {
    signal: (sim, { signal, amount = 0, unit }, { source }) =>
      raise(sim, { on: 'signal', signal, amount: bounded(amount), other: unit ?? source.id }),
  },
};
