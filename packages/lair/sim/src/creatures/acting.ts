import { strikeCrystal } from '../crystal/crystal.ts';
import { distance, type Point } from '../geometry.ts';
import { centerOf } from '../terrain/terrain.ts';
import { lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import type { Unit } from '../world.ts';
import { canStrike, strike, strikeTile } from '../units/combat.ts';
import { hasSight } from '../units/reach.ts';
import { think } from './thinking.ts';
import { walkAway, walkPath, walkStraight } from '../units/walking.ts';

/** A unit stops this far inside its range, so that rounding never leaves it just outside. */
const INSIDE_RANGE = 0.01;

/** One tick's walk toward a point, hacking at a breakable tile that is in the way. */
export function approach(sim: Sim, unit: Unit, goal: Point, stopAt: number): void {
  const { terrain } = sim;
  if (unit.intent.by === 'none') return;
  if (unit.intent.by === 'line') return walkStraight(terrain, unit, goal.x, goal.y, stopAt);
  const tile = walkPath(terrain, unit, goal, stopAt);
  if (tile < 0 || !canStrike(sim, unit)) return;
  if (distance(unit, centerOf(terrain, tile)) <= Math.max(unit.range, terrain.tileSize))
    strikeTile(sim, unit, tile, lookUp(sim, 'tiles', terrain.tiles[tile] ?? '')?.hp ?? 0);
}

/** Closes in on a point. Returns whether the unit can strike at it now. */
function closeIn(sim: Sim, unit: Unit, goal: Point): boolean {
  const isInRange = distance(unit, goal) <= unit.range;
  if (isInRange && hasSight(sim, unit, goal)) return canStrike(sim, unit);
  approach(sim, unit, goal, isInRange ? 0 : Math.max(0, unit.range - INSIDE_RANGE));
  return false;
}

function act(sim: Sim, unit: Unit): void {
  const { intent } = unit;
  if (intent.do === 'move') approach(sim, unit, intent, 0);
  else if (intent.do === 'attack-crystal') {
    if (closeIn(sim, unit, intent)) strikeCrystal(sim, unit, intent);
  } else if (intent.do === 'attack' || intent.do === 'flee') {
    const target = sim.crowd.live(intent.target);
    if (!target) unit.thinkAt = 0;
    else if (intent.do === 'flee') walkAway(sim.terrain, unit, target);
    else if (closeIn(sim, unit, target)) strike(sim, unit, target);
  }
}

/** Every unit but the Keeper thinks, when it is due, and does what it intends. */
export const acting: System = {
  tick(sim) {
    const { units, time } = sim.world;
    // By index, so that a unit summoned in this loop acts on the tick it appears.
    for (let i = 1; i < units.length; i++) {
      const unit = units[i] as Unit;
      if (unit.hp <= 0) continue;
      if (time >= unit.thinkAt) think(sim, unit);
      act(sim, unit);
    }
  },
  reload({ world }) {
    for (const unit of world.units) unit.thinkAt = 0;
  },
};
