import { charge } from '../budget.ts';
import type { Side } from '../plugins/values.ts';
import { held, type Sim } from '../sim.ts';
import type { Unit } from '../world.ts';
import { intent } from './intent.ts';
import { UNPLANNED } from './state.ts';

/** Whether a unit is against the Keeper. */
export const isEnemy = ({ side }: { side: Side }): boolean => side === 'heroes' || side === 'wild';

/** Whether a unit is the player's to move, sell, upgrade and take along: a charmed one is not. */
export const isOwned = ({ ownSide, side, kind }: Unit): boolean =>
  side === 'keeper' && ownSide === 'keeper' && kind !== 'keepers';

/** The side that a unit is to be on: that of its last status that has one, or else its own. */
export function dueSide(sim: Sim, unit: Unit): Side {
  let side = unit.ownSide;
  if (unit.kind !== 'keepers')
    for (const { definition } of unit.statuses) side = held(sim, 'statuses', definition).side ?? side;
  return side;
}

/** Moves a unit of the World to the side that it is to be on. Returns whether that is another. */
export function settleSide(sim: Sim, unit: Unit): boolean {
  const side = dueSide(sim, unit);
  if (side === unit.side) return false;
  if (sim.isTicking) charge(sim, sim.world.units.length / 4);
  Object.assign(unit, { side, thinkAt: 0, intent: intent('hold'), via: UNPLANNED });
  sim.crowd.reset(sim.world, sim.terrain);
  return true;
}

/** The heroes that the night waits for, also those that are on another side for now. */
export const invadersOf = ({ world }: Sim): Unit[] =>
  world.units.filter(({ ownSide }) => ownSide === 'heroes');
