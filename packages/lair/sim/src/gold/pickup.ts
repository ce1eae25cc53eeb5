import { distance, length } from '../geometry.ts';
import { tileAt } from '../terrain/terrain.ts';
import { raise } from '../raising.ts';
import { log, type Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { modified } from '../units/stats.ts';
import type { Gold } from '../world.ts';
import { credit } from './ledger.ts';

/** Coins that arrive no more than this many ticks apart count as arriving together. */
const COIN_PAUSE = 30;

/** Puts gold in the purse. The piece is left empty, for the system to sweep away. */
export function collect(sim: Sim, gold: Gold): void {
  const { world, events } = sim;
  const { amount, x, y } = gold;
  const { room } = world;
  gold.amount = 0;
  credit(world.run.ledger, amount);
  if (room.untold === 0) room.untoldSince = world.time;
  room.tellAt = world.time + (gold.shape === 'coin' ? COIN_PAUSE : 0);
  room.untold += amount;
  room.collected += amount;
  events.push({ type: 'pickup', amount, x, y });
  raise(sim, { on: 'pickup', amount });
}

/** Writes one line for all gold that was picked up since the last. */
export function tellPickup(sim: Sim): void {
  const { room } = sim.world;
  if (room.untold > 0) log(sim, 'log-pickup', { amount: room.untold });
  room.untold = 0;
}

/** The resting gold on the Keeper's tile. */
export function goldUnderfoot({ world, terrain }: Sim): Gold[] {
  const tile = tileAt(terrain, world.units[0].x, world.units[0].y);
  return world.gold.filter(({ state, x, y }) => state === 'IDLE' && tileAt(terrain, x, y) === tile);
}

/** Takes hold of the resting gold that the Keeper can reach, in the way that the pickup mode says. */
export function reachForGold(sim: Sim): void {
  const { mode, radius } = sim.gold.pickup;
  if (mode === 'walk-over') {
    for (const gold of goldUnderfoot(sim)) if (gold.amount > 0) collect(sim, gold);
    return;
  }
  const keeper = sim.world.units[0];
  const reach = modified(sim, keeper, 'pickupRadius', radius);
  const { x, y } = keeper;
  for (const gold of sim.world.gold)
    if (
      Math.abs(gold.y - y) <= reach &&
      Math.abs(gold.x - x) <= reach &&
      gold.state === 'IDLE' &&
      length(gold.x - x, gold.y - y) <= reach
    )
      gold.state = 'COLLECTING';
}

/** One tick of the magnet. The gold's whole speed points at the Keeper, so it cannot orbit or overshoot. */
export function attract(sim: Sim, gold: Gold): void {
  const { magnetAcceleration, magnetMaxSpeed, arrivalDistance } = sim.gold.pickup;
  const [keeper] = sim.world.units;
  const away = distance(gold, keeper);
  gold.vx = Math.min(magnetMaxSpeed, gold.vx + magnetAcceleration / TICKS_PER_SECOND);
  const step = Math.min(away, gold.vx / TICKS_PER_SECOND);
  if (step > 0) {
    gold.x += ((keeper.x - gold.x) / away) * step;
    gold.y += ((keeper.y - gold.y) / away) * step;
  }
  if (away - step <= arrivalDistance) collect(sim, gold);
}
