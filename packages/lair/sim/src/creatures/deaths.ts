import { dropReward } from '../gold/drops.ts';
import { gainExperience } from '../units/experience.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { isHeard, raise } from '../raising.ts';
import { newTrap } from '../traps/state.ts';
import { announce } from '../triggers/triggers.ts';
import type { Unit } from '../world.ts';
import { useDeathAbilities } from './abilities.ts';
import { removeUnits } from '../units/spawning.ts';
import { REMOVED } from '../units/state.ts';
import { definitionOf, modifiedField } from '../units/stats.ts';

const DEAD = 'dead';

function raiseKill(
  sim: Sim,
  { id: other, cause, causeSide: side, causeId: id, x, y }: Unit,
  amount: number,
): void {
  if (!cause.startsWith('traps/') || !id)
    return raise(sim, { on: 'kill', unit: id, other, amount, subject: cause });
  // A one-time trap is gone by now.
  const trap = { ...newTrap(id, cause.slice('traps/'.length), { x, y }, sim.world.time), side };
  raise(sim, { on: 'kill', trap, other, amount, subject: cause });
}

function die(sim: Sim, unit: Unit): void {
  const { id, kind, definition, side, cause, x, y } = unit;
  unit.state = DEAD;
  sim.events.push({ type: 'death', unit: id, kind, definition, side, cause, x, y });
  useDeathAbilities(sim, unit);
  if (isHeard(unit, 'death'))
    announce(sim, { on: 'death', unit: id, other: unit.causeId, amount: unit.taken });
  const isPrize = unit.ownSide !== 'keeper';
  const amount = isPrize ? dropReward(sim, unit) : 0;
  raiseKill(sim, unit, amount);
  raise(sim, { on: 'unit-death', other: id, amount });
  if (!isPrize || unit.causeSide !== 'keeper') return;
  sim.world.run.kills++;
  const xp = modifiedField(sim, unit, 'xpReward', definitionOf(sim, unit).xpReward);
  gainExperience(sim, Math.max(0, Math.round(xp)));
}

/** Settles deaths: last abilities, gold and experience. Whom a death kills in turn dies in the next tick. */
export const deaths: System = {
  tick(sim) {
    if (!sim.mayHaveDying) return;
    sim.mayHaveDying = false;
    const { units } = sim.world;
    let dying: Unit[] | undefined;
    for (const unit of units)
      if (unit.hp <= 0 && (unit !== units[0] || unit.state !== DEAD)) (dying ??= []).push(unit);
    if (!dying) return;
    for (const unit of dying) if (unit.cause !== REMOVED) die(sim, unit);
    removeUnits(sim, dying);
  },
};
