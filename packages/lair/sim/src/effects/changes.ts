import { charge } from '../budget.ts';
import type { Origin } from '../origin.ts';
import type { Change } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';

/** Has the systems make the changes that a plugin asked for. */
export function applyChanges(sim: Sim, changes: readonly Change[], origin: Origin): void {
  const outer = sim.origin;
  sim.origin = origin;
  charge(sim, changes.length);
  for (const change of changes)
    (sim.changes[change.do] as (sim: Sim, change: Change, origin: Origin) => void)(sim, change, origin);
  sim.origin = outer;
}
