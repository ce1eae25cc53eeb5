import { length } from '../geometry.ts';
import { flagsAt, SOLID } from '../terrain/terrain.ts';
import type { Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { Gold } from '../world.ts';
import { CROWDED_GROUND, pileAt } from './drops.ts';

/** One tick of a bursting coin: it moves, bouncing off walls, then slows. At rest on a pile, it merges into it. */
export function fly(sim: Sim, coin: Gold): void {
  const { terrain, gold } = sim;
  // Steps of at most half a tile, so that no speed takes it through a wall.
  const steps = Math.ceil(length(coin.vx, coin.vy) / TICKS_PER_SECOND / (terrain.tileSize / 2));
  for (let i = 0; i < steps; i++) {
    const x = coin.x + coin.vx / TICKS_PER_SECOND / steps;
    if (flagsAt(terrain, x, coin.y) & SOLID) coin.vx = -coin.vx;
    else coin.x = x;
    const y = coin.y + coin.vy / TICKS_PER_SECOND / steps;
    if (flagsAt(terrain, coin.x, y) & SOLID) coin.vy = -coin.vy;
    else coin.y = y;
  }
  coin.vx *= gold.pickup.friction;
  coin.vy *= gold.pickup.friction;
  if (length(coin.vx, coin.vy) >= gold.pickup.stopThreshold) return;

  const pile = pileAt(sim, coin);
  coin.state = 'IDLE';
  coin.vx = coin.vy = 0;
  if (pile) {
    pile.amount += coin.amount;
    coin.amount = 0;
  } else if (sim.world.gold.length >= CROWDED_GROUND) coin.shape = 'pile';
}
