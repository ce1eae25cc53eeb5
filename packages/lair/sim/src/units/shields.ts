import { held, type Sim } from '../sim.ts';
import { setValue, valueOf } from '../variables/values.ts';
import type { Unit } from '../world.ts';
import { refreshUnit } from './refresh.ts';

/** Has a unit's shields take what they can of some damage, the oldest first, and returns the rest. */
export function absorb(sim: Sim, unit: Unit, damage: number): number {
  for (const status of unit.statuses) {
    const { absorbs } = held(sim, 'statuses', status.definition);
    if (!absorbs || damage === 0) continue;
    const strength = Math.max(0, valueOf(sim, absorbs, unit));
    const taken = Math.min(strength, damage);
    setValue(sim, absorbs, unit, strength - taken);
    damage -= taken;
    if (taken < strength) continue;
    unit.statuses = unit.statuses.filter((other) => other !== status);
    refreshUnit(sim, unit);
  }
  return damage;
}
