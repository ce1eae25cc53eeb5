import { originOf } from '../effects/changes.ts';
import { runEffects } from '../effects/running.ts';
import { distance, length } from '../geometry.ts';
import { freePoint, WALL } from '../layouts/terrain.ts';
import { held, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { ticksOf } from '../time.ts';
import { approach } from '../creatures/acting.ts';
import { strike } from '../units/combat.ts';
import { enemyInRange } from '../units/reach.ts';
import { modified } from '../units/stats.ts';
import { slide, strideOf } from '../units/walking.ts';

/** The ticks between two uses of the Keeper's ability. */
export function cooldownOf(sim: Sim): number {
  const [keeper] = sim.world.units;
  const { ability } = held(sim, 'keepers', keeper.definition);
  return ticksOf(Math.max(0, modified(sim, keeper, 'cooldown', ability?.cooldown ?? 0)));
}

function walk(sim: Sim): void {
  const { room, units } = sim.world;
  const [keeper] = units;
  const { x, y } = room.heading;
  if (x !== 0 || y !== 0) {
    const scale = strideOf(sim.terrain, keeper) / Math.max(1, length(x, y));
    slide(sim.terrain, keeper, x * scale, y * scale);
  } else if (keeper.intent.do === 'move') approach(sim, keeper, keeper.intent, 0);
}

/** The Keeper walks as the player says, attacks by itself, and has an ability to aim. */
export const keeper: System = {
  tick(sim) {
    const [unit] = sim.world.units;
    if (unit.hp <= 0) return;
    walk(sim);
    const target = sim.world.time >= unit.readyAt && enemyInRange(sim, unit);
    if (target) strike(sim, unit, target);
  },
  commands: {
    ability(sim, aim) {
      const { room, time, units } = sim.world;
      const [unit] = units;
      const { ability } = held(sim, 'keepers', unit.definition);
      if (!ability) return 'unknown';
      if (time < room.abilityReadyAt) return 'cooldown';
      room.abilityReadyAt = time + Math.max(1, cooldownOf(sim));
      const share = Math.min(1, ability.range / Math.max(1, distance(unit, aim)));
      const to = freePoint(
        sim.terrain,
        { x: unit.x + (aim.x - unit.x) * share, y: unit.y + (aim.y - unit.y) * share },
        WALL,
      );
      sim.events.push({ type: 'ability', x: unit.x, y: unit.y, to, projectile: ability.projectile });
      runEffects(sim, ability.effects, originOf(sim, unit), to);
      return undefined;
    },
  },
  isLost: ({ world }) => world.units[0].hp <= 0,
  reload(sim) {
    const { room, time } = sim.world;
    room.abilityReadyAt = Math.min(room.abilityReadyAt, time + cooldownOf(sim));
  },
};
