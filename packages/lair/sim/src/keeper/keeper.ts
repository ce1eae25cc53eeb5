import { approach } from '../creatures/acting.ts';
import { THINK_TICKS } from '../creatures/thinking.ts';
import { distance, length } from '../geometry.ts';
import { bumpableAt } from '../layouts/bumping.ts';
import { BITS } from '../raising.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { canStrike, strike } from '../units/combat.ts';
import { enemyInRange } from '../units/reach.ts';
import { refreshUnit } from '../units/refresh.ts';
import { isEnemy } from '../units/sides.ts';
import { slide, strideOf } from '../units/walking.ts';
import type { Unit } from '../world.ts';

/** How far ahead of its middle, in tiles, the Keeper feels a wall. */
const FEEL = 0.4;
/** From a square's middle to the far corner of a diagonal neighbor, in tiles. */
const FARTHEST_BESIDE = 2.13;

/** What the Keeper is steered or sent into hears of it once, until the Keeper turns away. */
function feelAhead(sim: Sim): void {
  const { room, units } = sim.world;
  const reach = FEEL * sim.terrain.tileSize;
  const [{ x, y, intent }, { heading }] = [units[0], room];
  const isSteered = heading.x !== 0 || heading.y !== 0;
  const ahead = isSteered
    ? { x: x + Math.sign(heading.x) * reach, y: y + Math.sign(heading.y) * reach }
    : intent.do === 'move' && intent.by !== 'none' && intent;
  const found = ahead ? bumpableAt(sim, ahead) : undefined;
  if (found?.key !== room.bumped) found?.tell();
  room.bumped = found?.key ?? '';
}

function walk(sim: Sim): void {
  const { room, units } = sim.world;
  const keeper = units[0];
  const { x, y } = room.heading;
  if (x !== 0 || y !== 0) {
    const scale = strideOf(sim.terrain, keeper) / Math.max(1, length(x, y));
    slide(sim.terrain, keeper, x * scale, y * scale);
  } else if (keeper.intent.do === 'move') approach(sim, keeper, keeper.intent, 0);
}

/** The enemy that a turn's step was at. It may stand on the far side of its square, and so out of range. */
function steppedAt({ world: { units }, crowd, terrain }: Sim): Unit | undefined {
  const foe = crowd.live(units[0].intent.target);
  const isBeside = foe && isEnemy(foe) && distance(units[0], foe) <= FARTHEST_BESIDE * terrain.tileSize;
  return isBeside && units[0].range > 0 ? foe : undefined;
}

/** The Keeper walks as the player says, and attacks by itself. */
export const keeper: System = {
  tick(sim) {
    const { units, time } = sim.world;
    const unit = units[0];
    if (unit.hp <= 0) return;
    if (unit.hasFormulas && time % THINK_TICKS === 0) refreshUnit(sim, unit);
    walk(sim);
    if (sim.terrain.hasRules || sim.heardByUnits & BITS.bump || sim.world.room.bumped) feelAhead(sim);
    const target = canStrike(sim, unit) && (steppedAt(sim) ?? enemyInRange(sim, unit));
    if (target) strike(sim, unit, target);
  },
  isLost: ({ world }) => world.units[0].hp <= 0,
};
