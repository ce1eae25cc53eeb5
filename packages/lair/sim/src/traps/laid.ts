import { held, type Sim } from '../sim.ts';
import { trapNumber } from '../units/stats.ts';
import type { Trap } from '../world.ts';
import type { TrapDefinition } from './kinds.ts';

/** What is looked up once for a list of traps. */
export interface LaidTraps {
  list: readonly Trap[];
  /** By index in the list. */
  definitions: TrapDefinition[];
  /** How far each reaches, if it has no modifiers. Whoever changes the run's boosts drops this. */
  radii: number[];
  withTriggers: Trap[];
}

/** The traps on the floor. The World's list is replaced whenever it changes. */
export function laidTraps(sim: Sim): LaidTraps {
  const list = sim.world.traps;
  if (sim.laidTraps?.list === list) return sim.laidTraps;
  const definitions = list.map(({ definition }) => held(sim, 'traps', definition));
  const withTriggers = list.filter((_, index) => definitions[index]!.triggers.length > 0);
  const radii = list.map((trap) => trapNumber(sim, trap, 'radius'));
  return (sim.laidTraps = { list, definitions, radii, withTriggers });
}
