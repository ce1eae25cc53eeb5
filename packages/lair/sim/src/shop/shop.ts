import { candidates } from '../picking.ts';
import type { Refusal } from '../events.ts';
import { distance, type Point } from '../geometry.ts';
import { pieces, spend } from '../gold/ledger.ts';
import { flagsAt, SOLID, tileAt } from '../layouts/terrain.ts';
import { held, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { layTrap } from '../traps/traps.ts';
import { hasRoomForUnit, removeUnits, spawnUnit } from '../units/spawning.ts';
import type { Trap } from '../world.ts';

/** The kinds that gold buys. */
export type Ware = 'monsters' | 'traps';

/** The ids on sale in this room, the cheapest first. */
export function stockOf({ campaign, rules, world: { run } }: Sim, kind: Ware): string[] {
  const definitions = rules.content[kind];
  const references = [...campaign.shop[kind], ...(kind === 'traps' ? run.unlocks.traps : [])];
  return candidates(definitions, references, run.depth).sort(
    (a, b) => (definitions[a]?.cost ?? 0) - (definitions[b]?.cost ?? 0),
  );
}

/** Why a monster or a trap cannot go at a point, if it cannot. `moving` is a monster that is being moved. */
export function obstacleAt(sim: Sim, kind: Ware, point: Point, moving?: number): Refusal | undefined {
  const { terrain, world, layout } = sim;
  if (flagsAt(terrain, point.x, point.y) & SOLID) return 'blocked';
  const isHere = ({ x, y }: Point) => tileAt(terrain, x, y) === tileAt(terrain, point.x, point.y);
  if (layout.crystalPositions.some(isHere) || layout.entrances.some(isHere)) return 'occupied';
  const isTaken =
    kind === 'traps'
      ? world.traps.some(isHere)
      : world.units.some((unit) => unit.id !== moving && distance(unit, point) < unit.size / 2);
  return isTaken ? 'occupied' : undefined;
}

/** Why something in stock cannot be bought now, wherever it would go. */
export function obstacleToBuying(sim: Sim, kind: Ware, id: string): Refusal | undefined {
  const isFull = sim.crowd.of('keeper').length > sim.campaign.shop.monsterLimit || !hasRoomForUnit(sim);
  if (kind === 'monsters' && isFull) return 'full';
  return held(sim, kind, id).cost > sim.world.run.ledger.purse ? 'gold' : undefined;
}

/** What selling a trap brings back. */
export const refundOf = ({ campaign }: Sim, { paid }: Trap): number => pieces(paid * campaign.shop.refund);

/** Sells a trap, and returns what it brought. */
export function sellTrap(sim: Sim, trap: Trap): number {
  const amount = refundOf(sim, trap);
  spend(sim.world.run.ledger, -amount);
  sim.world.traps = sim.world.traps.filter((other) => other !== trap);
  return amount;
}

function buy(sim: Sim, kind: Ware, definition: string, { x, y }: Point): Refusal | undefined {
  if (!stockOf(sim, kind).includes(definition)) return 'unknown';
  const refusal = obstacleToBuying(sim, kind, definition) ?? obstacleAt(sim, kind, { x, y });
  if (refusal) return refusal;
  const { cost } = held(sim, kind, definition);
  spend(sim.world.run.ledger, cost);
  if (kind === 'traps') layTrap(sim, definition, { x, y }).paid = cost;
  else spawnUnit(sim, kind, definition, 'keeper', { x, y });
  sim.events.push({ type: 'purchase', kind, definition, cost, x, y });
  return undefined;
}

const ownMonster = ({ crowd }: Sim, id: number) =>
  crowd.of('keeper').find((unit) => unit.id === id && unit.kind !== 'keepers');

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
      const [trap, unit] = [sim.world.traps.find((other) => other.id === id), ownMonster(sim, id)];
      const sold = trap ?? unit;
      if (!sold) return 'unknown';
      if (unit) removeUnits(sim, [unit]);
      sim.events.push({ type: 'sale', amount: trap ? sellTrap(sim, trap) : 0, x: sold.x, y: sold.y });
      return undefined;
    },
  },
};
