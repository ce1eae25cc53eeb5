import { evaluate } from '../formulas.ts';
import type { Point } from '../geometry.ts';
import { freePoint, tileAt } from '../terrain/terrain.ts';
import { direction, fraction } from '../random.ts';
import { log, type Sim } from '../sim.ts';
import { scopeOf } from '../units/scope.ts';
import { definitionOf, modifiedField } from '../units/stats.ts';
import type { Gold, Unit } from '../world.ts';
import { goldNamesOf } from './formulas.ts';
import { pieces } from './ledger.ts';

/** With this many pieces on the ground, a burst is one coin and resting coins gather into piles. */
export const CROWDED_GROUND = 600;

function addGold({ world }: Sim, shape: Gold['shape'], amount: number, { x, y }: Point): Gold {
  const gold: Gold = {
    id: world.nextId++,
    x,
    y,
    amount,
    shape,
    state: 'IDLE',
    vx: 0,
    vy: 0,
    seen: false,
    placement: '',
  };
  world.gold.push(gold);
  return gold;
}

/** The pile that rests on the same tile as a point. */
export function pileAt({ world, terrain }: Sim, { x, y }: Point): Gold | undefined {
  const tile = tileAt(terrain, x, y);
  return world.gold.find(
    (gold) => gold.shape === 'pile' && gold.state === 'IDLE' && tileAt(terrain, gold.x, gold.y) === tile,
  );
}

/** Makes gold as a resting pile, or adds it to the pile that is there. */
export function dropPile(sim: Sim, at: Point, amount: number): Gold {
  const point = freePoint(sim.terrain, at);
  const pile = pileAt(sim, point) ?? addGold(sim, 'pile', 0, point);
  pile.amount += amount;
  sim.world.run.ledger.created += amount;
  return pile;
}

/** Makes gold as coins that fly apart, and whose values add up to it. */
export function burst(sim: Sim, at: Point, amount: number): void {
  if (amount <= 0) return;
  const { world, gold } = sim;
  const { burstSpeedMin, burstSpeedMax } = gold.pickup;
  const point = freePoint(sim.terrain, at);
  const count =
    world.gold.length >= CROWDED_GROUND ? 1 : Math.min(gold.coins.max, Math.ceil(amount / gold.coins.value));
  for (let i = 0; i < count; i++) {
    const coin = addGold(sim, 'coin', Math.floor(amount / count) + (i < amount % count ? 1 : 0), point);
    const { x, y } = direction(world);
    const speed = burstSpeedMin + fraction(world) * (burstSpeedMax - burstSpeedMin);
    coin.state = 'SPAWNING';
    coin.vx = x * speed;
    coin.vy = y * speed;
  }
  world.run.ledger.created += amount;
  sim.events.push({ type: 'goldDropped', amount, ...point });
}

/** Leaves a dead unit's gold where it fell, and returns how much. */
export function dropReward(sim: Sim, unit: Unit): number {
  const { goldReward, goldDrop, name } = definitionOf(sim, unit);
  const rolled = evaluate(goldReward, scopeOf(sim, unit, undefined, goldNamesOf(sim)), sim.world);
  const amount = pieces(modifiedField(sim, unit, 'goldReward', rolled));
  if (goldDrop === 'burst' || amount === 0) burst(sim, unit, amount);
  else {
    const { x, y } = dropPile(sim, unit, amount);
    sim.events.push({ type: 'goldDropped', amount, x, y });
    log(sim, 'log-drop', { name, amount });
  }
  return amount;
}
