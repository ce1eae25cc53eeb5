// What would happen to a unit that has not come yet, for bots and players to plan by. The World stays as it is.
import type { Rules } from './content.ts';
import type { EffectUse } from './effects/fields.ts';
import { previewEffects } from './effects/running.ts';
import type { Change } from './plugins/values.ts';
import { diceFor } from './random.ts';
import { held } from './sim.ts';
import { simOf } from './systems.ts';
import { newTrap } from './traps/state.ts';
import { isSpared } from './traps/traps.ts';
import { isImmuneTo, resistanceOf } from './units/grants.ts';
import { causeOf, trapOrigin, unitOrigin } from './units/origins.ts';
import { steadyValue } from './units/scope.ts';
import { imagineUnit, type UnitSort } from './units/spawning.ts';
import { modified, modifiedField } from './units/stats.ts';
import { maskOf } from './units/walking.ts';
import type { Unit, World } from './world.ts';

/** A unit as it would come in now. */
export interface Imagined {
  unit: Unit;
  /** The terrain flags that stop it. */
  mask: number;
  /** The share of a throw that moves it. */
  knockback: number;
  /** What it would lose to some damage. */
  takes(amount: number, element?: string): number;
  isImmuneTo(status: string): boolean;
  /** Whether it would set off a trap of a definition. */
  springs(trap: string): boolean;
  /** What some effects would ask for if it alone were in reach, a pixel east of a trap of a definition, or else as its own. */
  suffers(effects: readonly EffectUse[], trap?: string): Change[];
}

/** Makes up a unit, which has the id 0. It may bear a status, with half of the most stacks. */
export function imagine(world: World, rules: Rules, sort: UnitSort, status?: string): Imagined {
  const sim = simOf(world, rules);
  const [keeper] = world.units;
  const statuses = (status ? [status] : []).map((id) => {
    const stacks = Math.ceil(held(sim, 'statuses', id).maxStacks / 2);
    return {
      definition: id,
      stacks,
      since: 0,
      until: 0,
      dueAt: 0,
      cause: causeOf(keeper),
      power: 1,
      spent: [],
    };
  });
  const unit = imagineUnit(sim, sort, { statuses });
  const at = { x: unit.x - 1, y: unit.y };
  return {
    unit,
    mask: maskOf(unit),
    knockback: modifiedField(sim, unit, 'knockback', 1),
    takes: (amount, element) =>
      modified(sim, unit, 'damageTaken', amount) * (element ? 1 - resistanceOf(sim, unit, element) : 1),
    isImmuneTo: (status) => isImmuneTo(sim, unit, status),
    springs(id) {
      const trap = held(sim, 'traps', id);
      return !isSpared(sim, unit, trap) && steadyValue(sim, trap.when ?? 1, world.units[0], unit) !== 0;
    },
    suffers(effects, trap) {
      const origin = trap ? trapOrigin(sim, newTrap(0, trap, at, 0), 'effects') : unitOrigin(sim, unit);
      const aimed = effects.map((use) => (use.to === 'enemies' ? { ...use, to: 'other' as const } : use));
      return previewEffects(sim, aimed, { ...origin, targetIsReached: true }, at, unit).filter(
        (change) => 'unit' in change && change.unit === 0,
      );
    },
  };
}

/** A trap's damage counts as steady if it is the same in so many previews. */
const PREVIEWS = 12;

const isScripted = ({ use }: EffectUse) => use.includes(':');

/**
 * What a trap of a definition would take from one unit each time that it works, its shots included, before resistances.
 * Unset if that is nothing, or hangs on dice, on the unit's health or on a script, which may need a real unit.
 */
export function trapDamage(world: World, rules: Rules, trap: string): number | undefined {
  const [{ kind, definition }] = world.units;
  const victim = imagine(world, rules, { kind, definition, side: 'heroes' });
  const damageOf = (effects: readonly EffectUse[], isShot: boolean): number =>
    effects.some(isScripted)
      ? NaN
      : victim.suffers(effects, trap).reduce((sum, change) => {
          if (change.do === 'shoot' && !isShot) return sum + damageOf(change.effects, true);
          return change.do === 'damage' ? sum + change.amount : sum;
        }, 0);
  const sim = simOf(world, rules);
  const { random } = world;
  const amounts = new Set<number>();
  try {
    for (let preview = 1; preview <= PREVIEWS && amounts.size < 2; preview++) {
      world.random = diceFor(preview, 'preview').random;
      victim.unit.hp = victim.unit.maxHp = 100 * preview;
      amounts.add(damageOf(held(sim, 'traps', trap).effects, false));
    }
  } finally {
    world.random = random;
  }
  const [amount = 0] = amounts;
  const { power } = trapOrigin(sim, newTrap(0, trap, victim.unit, 0));
  return amounts.size === 1 && amount > 0 ? amount * power : undefined;
}
