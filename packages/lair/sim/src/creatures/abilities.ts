import type { EventFacts } from '../origin.ts';
import type { TriggerEvent } from '../raising.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { keyed } from '../keys.ts';
import { abilitiesOf } from '../triggers/listeners.ts';
import { isDue, runTrigger } from '../triggers/running.ts';
import type { Trigger } from '../effects/trigger-fields.ts';
import { definitionOf } from '../units/stats.ts';
import type { Unit } from '../world.ts';

/** What an ability's formulas know of the blow that set it off. */
function blowOf(sim: Sim, unit: Unit, { on }: Trigger): EventFacts {
  if (on === 'spawn' || on === 'timer') return {};
  const element = on === 'hit' ? definitionOf(sim, unit).element : unit.hurtWith;
  return { isAttack: on === 'hit' || unit.wasAttacked, subject: element ? `elements/${element}` : '' };
}

function use(
  sim: Sim,
  unit: Unit,
  abilities: readonly Trigger[],
  index: number,
  amount = 0,
  otherId = 0,
): void {
  const [key, trigger] = keyed(abilities)[index]!;
  const listener = abilitiesOf(sim, unit);
  listener.origin.targetIsReached = true;
  const event: TriggerEvent = { on: trigger.on, amount, ...blowOf(sim, unit, trigger) };
  const other = trigger.on === 'death' ? sim.crowd.live(otherId) : sim.crowd.any(otherId);
  runTrigger(sim, listener, { trigger, index, key }, event, other);
}

/** Runs the `death` abilities of a unit that has just died. */
export function useDeathAbilities(sim: Sim, unit: Unit): void {
  const { abilities } = definitionOf(sim, unit);
  for (const [index, { on }] of abilities.entries())
    if (on === 'death') use(sim, unit, abilities, index, unit.taken, unit.hurtBy);
}

function useAbilities(sim: Sim, unit: Unit): void {
  const { isNew, struck, hurtBy, dealt, taken } = unit;
  const age = sim.world.time - unit.bornAt;
  unit.isNew = false;
  unit.struck = unit.hurtBy = unit.dealt = unit.taken = 0;
  const { abilities } = definitionOf(sim, unit);
  for (let index = 0; index < abilities.length; index++) {
    const ability = abilities[index]!;
    const { on } = ability;
    if (on === 'spawn' ? isNew : on === 'timer' && isDue(ability, age)) use(sim, unit, abilities, index);
    else if (on === 'hit' && struck) use(sim, unit, abilities, index, dealt, struck);
    else if (on === 'hurt' && hurtBy) use(sim, unit, abilities, index, taken, hurtBy);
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
