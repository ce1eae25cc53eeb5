import { originOf } from '../effects/changes.ts';
import { runEffects } from '../effects/running.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { ticksOf } from '../time.ts';
import type { Unit } from '../world.ts';
import type { UnitDefinition } from './kinds.ts';
import { definitionOf, rollFor } from '../units/stats.ts';

type Ability = UnitDefinition['abilities'][number];

function use(sim: Sim, unit: Unit, ability: Ability, index: number, other: Unit | undefined): void {
  const key = ability.id ?? `${index}`;
  if (ability.once && unit.spent.includes(key)) return;
  if (ability.when !== undefined && !rollFor(sim, unit, ability.when, other)) return;
  if (ability.once) unit.spent.push(key);
  runEffects(sim, ability.effects, originOf(sim, unit), unit, other);
}

/** Runs the `death` abilities of a unit that has just died. */
export function useDeathAbilities(sim: Sim, unit: Unit): void {
  for (const [index, ability] of definitionOf(sim, unit).abilities.entries())
    if (ability.on === 'death') use(sim, unit, ability, index, sim.crowd.live(unit.hurtBy));
}

function useAbilities(sim: Sim, unit: Unit): void {
  const { isNew, struck, hurtBy } = unit;
  const age = sim.world.time - unit.bornAt;
  unit.isNew = false;
  unit.struck = unit.hurtBy = 0;
  definitionOf(sim, unit).abilities.forEach((ability, index) => {
    const { on, every } = ability;
    if (on === 'spawn' ? isNew : on === 'timer' && age > 0 && age % Math.max(1, ticksOf(every)) === 0)
      use(sim, unit, ability, index, undefined);
    else if (on === 'hit' && struck) use(sim, unit, ability, index, sim.crowd.any(struck));
    else if (on === 'hurt' && hurtBy) use(sim, unit, ability, index, sim.crowd.any(hurtBy));
  });
}

/** Sets off abilities. Each runs at most once a tick, so abilities that set off each other cannot hang it. */
export const abilities: System = {
  tick(sim) {
    const { units } = sim.world;
    for (let i = 0, count = units.length; i < count; i++) {
      const unit = units[i] as Unit;
      if (unit.hp > 0 && (unit.isNew || unit.hasTimer || unit.struck || unit.hurtBy)) useAbilities(sim, unit);
    }
  },
};
