import { freePoint } from '../terrain/terrain.ts';
import { charge } from '../budget.ts';
import { boundedPoint } from '../formulas.ts';
import { log, type Sim } from '../sim.ts';
import { definitionOf } from '../units/stats.ts';
import { burst } from './drops.ts';
import { award, pieces, spend, steal } from './ledger.ts';
import type { System } from '../system.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { fly } from './flight.ts';
import { attract, collect, reachForGold, tellPickup } from './pickup.ts';

/** A steady stream of coins is told in the log at least this often. */
const LONGEST_SILENCE = 2 * TICKS_PER_SECOND;

function sweep({ world }: Sim): void {
  if (world.gold.some(({ amount }) => amount === 0))
    world.gold = world.gold.filter(({ amount }) => amount > 0);
}

/** Credits the gold that is still in the air as a night ends, since the player had no chance to. */
export function settleGold(sim: Sim): void {
  for (const gold of sim.world.gold) if (gold.state !== 'IDLE') collect(sim, gold);
  sweep(sim);
  tellPickup(sim);
}

/** Gold bursts, rests and is collected. */
export const gold: System = {
  tick(sim) {
    const { world } = sim;
    const { room, time } = world;
    if (world.gold.length === 0 && room.untold === 0) return;
    if (world.run.autoPickup && world.units[0].hp > 0) reachForGold(sim);
    let isArriving = false;
    let hasMoved = false;
    for (const piece of world.gold) {
      if (piece.state === 'IDLE' && piece.amount > 0) continue;
      hasMoved = true;
      if (piece.state === 'SPAWNING') fly(sim, piece);
      else if (piece.state === 'COLLECTING') {
        attract(sim, piece);
        isArriving ||= piece.amount > 0;
      }
    }
    if (hasMoved) sweep(sim);
    if ((!isArriving && time >= room.tellAt) || time - room.untoldSince >= LONGEST_SILENCE) tellPickup(sim);
  },
  commands: {
    autoPickup({ world }, { on }) {
      world.run.autoPickup = on;
      return undefined;
    },
    // It acts at once, not in the next running tick, so that on a turn clock it costs no turn.
    pickUp(sim) {
      reachForGold(sim);
      sweep(sim);
      tellPickup(sim);
      return undefined;
    },
  },
  changes: {
    'give-gold'(sim, change) {
      const amount = pieces(change.amount);
      const { x, y } = sim.world.units[0];
      award(sim.world.run.ledger, amount);
      if (amount > 0) sim.events.push({ type: 'pickup', amount, x, y });
    },
    'drop-gold'(sim, change) {
      charge(sim, sim.world.gold.length / 8);
      burst(sim, boundedPoint(change), pieces(change.amount));
    },
    'spend-gold': ({ world: { run } }, { amount }) =>
      spend(run.ledger, Math.min(pieces(amount), run.ledger.purse)),
    'steal-gold'(sim, change, { source }) {
      const amount = steal(sim.world.run.ledger, change.amount);
      if (amount === 0) return;
      sim.events.push({ type: 'theft', amount, x: source.x, y: source.y });
      log(sim, 'log-theft', { name: definitionOf(sim, source).name, amount });
    },
  },
  reground({ world, terrain }) {
    for (const piece of world.gold)
      if (piece.state !== 'COLLECTING') Object.assign(piece, freePoint(terrain, piece));
  },
};
