import { raise } from '../raising.ts';
import { held, type Sim } from '../sim.ts';
import type { Status, Unit } from '../world.ts';

/** Has statuses hear that they start on a unit. `other` is who applied them. */
export function raiseStatusSpawns(sim: Sim, unit: Unit, statuses: readonly Status[], other = 0): void {
  for (const { definition } of statuses)
    if (held(sim, 'statuses', definition).triggers.some(({ on }) => on === 'spawn'))
      raise(sim, { on: 'spawn', unit: unit.id, other, only: `statuses/${definition}` });
}
