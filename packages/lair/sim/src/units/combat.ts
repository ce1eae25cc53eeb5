import { bounded, evaluate } from '../formulas.ts';
import type { Point } from '../geometry.ts';
import { centerOf, flagsOfTile, BREAKABLE } from '../layouts/terrain.ts';
import type { Side } from '../plugins/values.ts';
import { refreshGround, type Sim } from '../sim.ts';
import type { Unit } from '../world.ts';
import { definitionOf, modified, rollFor, statOf } from './stats.ts';

/** What is behind a blow or an effect. */
export interface Cause {
  /** Its `kind/id`. */
  key: string;
  side: Side;
  /** The unit that a victim would blame, or 0 for a trap. */
  unit: number;
}

/** A unit as the cause of something. */
export const causeOf = (unit: Unit): Cause => ({
  key: `${unit.kind}/${unit.definition}`,
  side: unit.side,
  unit: unit.id,
});

/** Takes health from a unit. Its death is settled later in the tick. */
export function hurt(sim: Sim, unit: Unit, damage: number, cause: Cause): void {
  const amount = modified(sim, unit, 'damageTaken', 1) * damage;
  if (!(amount > 0) || unit.hp <= 0) return;
  unit.hp = Math.max(0, unit.hp - amount);
  sim.mayHaveDying ||= unit.hp === 0;
  unit.hurtBy = cause.unit || unit.id;
  unit.cause = cause.key;
  unit.causeSide = cause.side;
  sim.events.push({
    type: 'damage',
    unit: unit.id,
    side: unit.side,
    amount: bounded(amount),
    x: unit.x,
    y: unit.y,
  });
}

/** Gives a live unit health, up to its full health. */
export function heal(sim: Sim, unit: Unit, offered: number): void {
  const amount = Math.min(offered, unit.maxHp - unit.hp);
  if (!(amount > 0)) return;
  unit.hp = Math.min(unit.maxHp, unit.hp + amount);
  sim.events.push({ type: 'heal', unit: unit.id, amount, x: unit.x, y: unit.y });
}

/** Uses up a unit's attack on something at a point, and returns the strength of the blow. */
export function swing(sim: Sim, unit: Unit, { x, y }: Point, target?: Unit): number {
  const { attack, projectile } = definitionOf(sim, unit);
  unit.readyAt = sim.world.time + unit.attackTicks;
  sim.events.push({ type: 'attack', unit: unit.id, x: unit.x, y: unit.y, to: { x, y }, projectile });
  return Math.max(0, modified(sim, unit, 'attack', rollFor(sim, unit, attack, target)));
}

/** One attack on a unit, by the campaign's combat formulas. */
export function strike(sim: Sim, unit: Unit, target: Unit): void {
  const attack = swing(sim, unit, target, target);
  const scope = (name: string) => {
    if (name === 'attack') return attack;
    if (name === 'depth') return sim.world.run.depth;
    return statOf(sim, name.startsWith('target.') ? target : unit, name.slice(name.indexOf('.') + 1)) ?? 0;
  };
  const { hit, damage } = sim.campaign.combat;
  if (evaluate(hit, scope, sim.world) === 0) {
    sim.events.push({ type: 'miss', unit: target.id, x: target.x, y: target.y });
    return;
  }
  unit.struck = target.id;
  hurt(sim, target, evaluate(damage, scope, sim.world), causeOf(unit));
}

/** One attack on a breakable tile. */
export function strikeTile(sim: Sim, unit: Unit, tile: number, hp: number): void {
  const { tileDamage } = sim.world.room;
  const center = centerOf(sim.terrain, tile);
  const dealt = (tileDamage[tile] = bounded((tileDamage[tile] ?? 0) + swing(sim, unit, center)));
  if (dealt >= hp) refreshGround(sim);
  sim.events.push({ type: 'tileHit', broken: !(flagsOfTile(sim.terrain, tile) & BREAKABLE), ...center });
}
