import type { TriggerEvent } from '../raising.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { abilitiesOf } from '../triggers/listeners.ts';
import { entriesOf, isDue, runTrigger, triggersOn, type Entry } from '../triggers/running.ts';
import { factsOf } from '../units/combat.ts';
import { definitionOf } from '../units/stats.ts';
import type { Unit } from '../world.ts';

function use(sim: Sim, unit: Unit, entry: Entry, amount = 0, otherId = 0): void {
  const { on } = entry.trigger;
  const listener = abilitiesOf(sim, unit);
  listener.origin.targetIsReached = true;
  const blow =
    on === 'hit'
      ? { isAttack: true, element: definitionOf(sim, unit).element }
      : { isAttack: unit.wasAttacked, element: unit.hurtWith };
  const event: TriggerEvent = on === 'spawn' || on === 'timer' ? { on } : { on, ...factsOf(amount, blow) };
  runTrigger(sim, listener, entry, event, on === 'death' ? sim.crowd.live(otherId) : sim.crowd.any(otherId));
}

/** Runs the `death` abilities of a unit that has just died. */
export function useDeathAbilities(sim: Sim, unit: Unit): void {
  for (const entry of triggersOn(definitionOf(sim, unit).abilities, 'death'))
    use(sim, unit, entry, unit.taken, unit.hurtBy);
}

function useAbilities(sim: Sim, unit: Unit): void {
  const { isNew, struck, hurtBy, dealt, taken } = unit;
  const age = sim.world.time - unit.bornAt;
  unit.isNew = false;
  unit.struck = unit.hurtBy = unit.dealt = unit.taken = 0;
  for (const entry of entriesOf(definitionOf(sim, unit).abilities)) {
    const { on } = entry.trigger;
    if (on === 'spawn' ? isNew : on === 'timer' && isDue(entry.trigger, age)) use(sim, unit, entry);
    else if (on === 'hit' && struck) use(sim, unit, entry, dealt, struck);
    else if (on === 'hurt' && hurtBy) use(sim, unit, entry, taken, hurtBy);
  }
}

/** Sets off the abilities that wait for `spawn`, `hit`, `hurt` or `timer`. Each runs at most once a tick. */
export const abilities: System = {
  tick(sim) {
    const { units } = sim.world;
    for (let i = 0, count = units.length; i < count; i++) {
      const unit = units[i] as Unit;
      if (unit.hp > 0 && (unit.isNew || unit.hasTimer || unit.struck || unit.hurtBy)) useAbilities(sim, unit);
    }
  },
};
