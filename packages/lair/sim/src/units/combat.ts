import { bounded, evaluate } from '../formulas.ts';
import type { Point } from '../geometry.ts';
import { centerOf, flagsOfTile, BREAKABLE } from '../terrain/terrain.ts';
import { refreshGround, type Sim } from '../sim.ts';
import type { Unit } from '../world.ts';
import type { FormulaScope } from '@lairsmith/packs';
import type { Cause, EventFacts } from '../origin.ts';
import { isHeard, raise } from '../raising.ts';
import { resistanceOf } from './grants.ts';
import { causeOf } from './origins.ts';
import { lookupValue, rollFor, runScope, valueFor } from './scope.ts';
import { absorb } from './shields.ts';
import { DISABLED } from './state.ts';
import { definitionOf, modified, modifiedField } from './stats.ts';

/** How damage comes. */
interface Blow {
  cause: Cause;
  element: string | undefined;
  isAttack: boolean;
}

/** What a trigger's formulas know of a blow. */
export const factsOf = (amount: number, { element, isAttack }: Omit<Blow, 'cause'>): EventFacts => ({
  amount,
  isAttack,
  subject: element ? `elements/${element}` : '',
});

/** Takes health from a unit, after its resistance and shields, and returns the damage. Its death is settled later in the tick. */
export function hurt(sim: Sim, unit: Unit, damage: number, blow: Blow): number {
  const { cause, element } = blow;
  const { id, side, x, y } = unit;
  if (unit.hp <= 0) return 0;
  const share = element ? 1 - resistanceOf(sim, unit, element) : 1;
  if (share === 0 && damage > 0) sim.events.push({ type: 'immune', unit: id, x, y });
  const amount = absorb(sim, unit, bounded(modified(sim, unit, 'damageTaken', 1) * damage * share, 0));
  if (amount === 0) return 0;
  if (cause.side === 'keeper' && side !== 'keeper') {
    const { tally } = sim.world.room;
    tally[cause.key] = bounded((tally[cause.key] ?? 0) + Math.min(amount, unit.hp));
  }
  unit.hp = Math.max(0, unit.hp - amount);
  if (unit.hp === 0) {
    sim.mayHaveDying = true;
    sim.crowd.recount();
  }
  unit.hurtBy = cause.unit || id;
  unit.taken = bounded(unit.taken + amount);
  unit.wasAttacked = blow.isAttack;
  unit.hurtWith = element ?? '';
  unit.cause = cause.key;
  unit.causeSide = cause.side;
  unit.causeId = cause.unit || cause.trap;
  sim.events.push({ type: 'damage', unit: id, side, amount, element, cause: cause.key, x, y });
  if (isHeard(unit, 'hurt'))
    raise(sim, { on: 'hurt', unit: id, other: cause.unit, ...factsOf(amount, blow) });
  return amount;
}

/** Gives a live unit health, up to its full health. */
export function heal(sim: Sim, unit: Unit, offered: number): void {
  const amount = Math.min(offered, unit.maxHp - unit.hp);
  if (!(amount > 0)) return;
  unit.hp = Math.min(unit.maxHp, unit.hp + amount);
  sim.events.push({ type: 'heal', unit: unit.id, amount, x: unit.x, y: unit.y });
}

/** Whether a unit may attack now. */
export const canStrike = ({ world }: Sim, unit: Unit): boolean =>
  world.time >= unit.readyAt && !(unit.disabled & DISABLED.attack);

/** Uses up a unit's attack on something at a point, and returns the strength of the blow. */
export function swing(sim: Sim, unit: Unit, { x, y }: Point, target?: Unit): number {
  const { attack, projectile } = definitionOf(sim, unit);
  unit.readyAt = sim.world.time + unit.attackTicks;
  sim.events.push({ type: 'attack', unit: unit.id, x: unit.x, y: unit.y, to: { x, y }, projectile });
  return Math.max(0, modified(sim, unit, 'attack', rollFor(sim, unit, attack, target)));
}

/** The names of the campaign's combat formulas, for a blow of some strength. */
export const combatScope =
  (sim: Sim, unit: Unit, target: Unit, attack: number): FormulaScope =>
  (name, word) => {
    if (name === 'attack') return attack;
    if (name.includes('.')) return valueFor(sim, name.startsWith('target.') ? target : unit, name, word);
    return word === undefined ? runScope(sim)(name) : lookupValue(sim, unit, name, word);
  };

/** One attack on a unit, by the campaign's combat formulas. */
export function strike(sim: Sim, unit: Unit, target: Unit): void {
  const scope = combatScope(sim, unit, target, swing(sim, unit, target, target));
  const { hit, damage } = sim.campaign.combat;
  if (evaluate(hit, scope, sim.world) === 0) {
    sim.events.push({ type: 'miss', unit: target.id, x: target.x, y: target.y });
    if (isHeard(unit, 'miss')) raise(sim, { on: 'miss', unit: unit.id, other: target.id });
    if (isHeard(target, 'dodge')) raise(sim, { on: 'dodge', unit: target.id, other: unit.id });
    return;
  }
  const blow = { cause: causeOf(unit), element: definitionOf(sim, unit).element, isAttack: true };
  const amount = hurt(sim, target, evaluate(damage, scope, sim.world), blow);
  unit.struck = target.id;
  unit.dealt = amount;
  if (isHeard(unit, 'hit'))
    raise(sim, { on: 'hit', unit: unit.id, other: target.id, ...factsOf(amount, blow) });
}

/** One attack on a breakable tile. */
export function strikeTile(sim: Sim, unit: Unit, tile: number, hp: number): void {
  const { tileDamage } = sim.world.room;
  const center = centerOf(sim.terrain, tile);
  const blow = Math.max(0, modifiedField(sim, unit, 'breaking', 1)) * swing(sim, unit, center);
  const dealt = (tileDamage[tile] = bounded((tileDamage[tile] ?? 0) + blow));
  if (dealt >= hp) refreshGround(sim);
  sim.events.push({ type: 'tileHit', broken: !(flagsOfTile(sim.terrain, tile) & BREAKABLE), ...center });
}
