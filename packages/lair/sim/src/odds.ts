// How a fight would go, for bots. Nothing here changes the World or rolls its dice.
import type { Rules } from './content.ts';
import { evaluate } from './formulas.ts';
import { diceFor } from './random.ts';
import { simOf } from './systems.ts';
import { TICKS_PER_SECOND } from './time.ts';
import { combatScope } from './units/combat.ts';
import { rollFor } from './units/scope.ts';
import { imagineUnit, type UnitSort } from './units/spawning.ts';
import { DISABLED } from './units/state.ts';
import { definitionOf, modified } from './units/stats.ts';
import type { Unit, World } from './world.ts';

/** A live unit, or one that is only imagined. */
type Fighter = Unit | UnitSort;

/** The damage that one unit's attacks deal another in a second: the mean of so many blows, each with dice of its own. */
export function harmPerSecond(world: World, rules: Rules, from: Fighter, to: Fighter, blows: number): number {
  const sim = simOf(world, rules);
  const unitOf = (one: Fighter) => ('id' in one ? one : imagineUnit(sim, one));
  const [unit, target] = [unitOf(from), unitOf(to)];
  if (unit.disabled & DISABLED.attack) return 0;
  const { hit, damage } = sim.campaign.combat;
  let sum = 0;
  for (let blow = 0; blow < blows; blow++) {
    const dice = diceFor(0, blow);
    const attack = modified(
      sim,
      unit,
      'attack',
      rollFor(sim, unit, definitionOf(sim, unit).attack, target, dice),
    );
    const scope = combatScope(sim, unit, target, Math.max(0, attack));
    if (evaluate(hit, scope, dice) !== 0) sum += evaluate(damage, scope, dice);
  }
  return (modified(sim, target, 'damageTaken', 1) * sum * TICKS_PER_SECOND) / (blows * unit.attackTicks);
}
