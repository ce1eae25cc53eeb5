import { candidates } from '../picking.ts';
import type { Refusal } from '../events.ts';
import { distance, type Point } from '../geometry.ts';
import { pieces, spend } from '../gold/ledger.ts';
import { flagsAt, SOLID, tileAt } from '../terrain/terrain.ts';
import { obstacleToPaying, pay, priceOf, type Price } from '../prices/prices.ts';
import { raise } from '../raising.ts';
import { steadyValue } from '../units/scope.ts';
import { held, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { hasRoomForTrap, layTrap } from '../traps/traps.ts';
import { isOwned } from '../units/sides.ts';
import { hasRoomForUnit, removeUnits, spawnUnit } from '../units/spawning.ts';
import type { Trap } from '../world.ts';

/** The kinds that gold buys. */
export type Ware = 'monsters' | 'traps';

/** What is on sale in this room, the cheapest first. */
export function stockOf(sim: Sim, kind: Ware): ({ id: string } & Price)[] {
  const { run } = sim.world;
  const definitions = sim.rules.content[kind];
  const references = [...sim.campaign.shop[kind], ...(kind === 'traps' ? run.unlocks.traps : [])];
  return candidates(definitions, references, run.depth)
    .filter((id) => steadyValue(sim, definitions[id]!.soldWhen ?? 1) !== 0)
    .map((id) => ({ id, ...priceOf(sim, definitions[id]!) }))
    .sort((a, b) => a.cost - b.cost);
}

/** Why a monster or a trap cannot go at a point, if it cannot. `moving` is a monster that is being moved. */
export function obstacleAt(sim: Sim, kind: Ware, point: Point, moving?: number): Refusal | undefined {
  const { terrain, world, layout } = sim;
  if (flagsAt(terrain, point.x, point.y) & SOLID) return 'blocked';
  const isHere = ({ x, y }: Point) => tileAt(terrain, x, y) === tileAt(terrain, point.x, point.y);
  if (layout.crystalPositions.some(isHere) || layout.entrances.some(isHere)) return 'occupied';
  const isTaken =
    kind === 'traps'
      ? !hasRoomForTrap(sim, undefined, point)
      : world.units.some((unit) => unit.id !== moving && distance(unit, point) < unit.size / 2);
  return isTaken ? 'occupied' : undefined;
}

/** Why something in stock cannot be bought now, wherever it would go. */
export function obstacleToBuying(sim: Sim, kind: Ware, price: Price): Refusal | undefined {
  const isFull = sim.crowd.of('keeper').length > sim.campaign.shop.monsterLimit || !hasRoomForUnit(sim);
  if (kind === 'monsters' && isFull) return 'full';
  return obstacleToPaying(sim, price);
}

/** What selling a trap brings back. */
export const refundOf = ({ campaign }: Sim, { paid }: Trap): number => pieces(paid * campaign.shop.refund);

/** Whether a trap is the player's to sell. */
export const isSellable = (sim: Sim, { side, definition }: Trap): boolean =>
  side === 'keeper' && held(sim, 'traps', definition).sellable;

/** Sells a trap, and returns what it brought. */
export function sellTrap(sim: Sim, trap: Trap): number {
  const amount = refundOf(sim, trap);
  spend(sim.world.run.ledger, -amount);
  sim.world.traps = sim.world.traps.filter((other) => other !== trap);
  return amount;
}

function buy(sim: Sim, kind: Ware, definition: string, { x, y }: Point): Refusal | undefined {
  const price = stockOf(sim, kind).find(({ id }) => id === definition);
  if (!price) return 'unknown';
  const refusal = obstacleToBuying(sim, kind, price) ?? obstacleAt(sim, kind, { x, y });
  if (refusal) return refusal;
  const { cost } = price;
  pay(sim, price);
  const unit = kind === 'monsters' ? spawnUnit(sim, kind, definition, 'keeper', { x, y }) : undefined;
  if (!unit) layTrap(sim, definition, { x, y }).paid = cost;
  sim.events.push({ type: 'purchase', kind, definition, cost, x, y });
  raise(sim, { on: 'purchase', other: unit?.id ?? 0, amount: cost, subject: `${kind}/${definition}` });
  return undefined;
}

const ownMonster = ({ crowd }: Sim, id: number) =>
  crowd.of('keeper').find((unit) => unit.id === id && isOwned(unit));

/** Hiring, building, moving and selling. */
export const shop: System = {
  commands: {
    hire: (sim, command) => buy(sim, 'monsters', command.monster, command),
    build: (sim, command) => buy(sim, 'traps', command.trap, command),
    place(sim, { id, x, y }) {
      const unit = ownMonster(sim, id);
      if (!unit) return 'unknown';
      const refusal = sim.world.phase === 'day' ? obstacleAt(sim, 'monsters', { x, y }, id) : 'not-now';
      if (!refusal) Object.assign(unit, { x, y, home: { x, y }, thinkAt: 0 });
      return refusal;
    },
    sell(sim, { id }) {
      const trap = sim.world.traps.find((other) => other.id === id && isSellable(sim, other));
      const unit = ownMonster(sim, id);
      const sold = trap ?? unit;
      if (!sold) return 'unknown';
      if (unit) removeUnits(sim, [unit]);
      const amount = trap ? sellTrap(sim, trap) : 0;
      sim.events.push({ type: 'sale', amount, x: sold.x, y: sold.y });
      raise(sim, {
        on: 'sale',
        other: unit?.id ?? 0,
        amount,
        subject: `${unit?.kind ?? 'traps'}/${sold.definition}`,
      });
      return undefined;
    },
  },
};
