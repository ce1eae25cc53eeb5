import { dropPile } from '../gold/drops.ts';
import { abandon } from '../gold/ledger.ts';
import { layItem } from '../items/floor.ts';
import { keyed } from '../keys.ts';
import { lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { layTrap } from '../traps/traps.ts';
import { removeUnits, spawnUnit } from '../units/spawning.ts';
import type { Placement } from './kinds.ts';
import { freePoint } from '../terrain/terrain.ts';

function make(sim: Sim, placement: Placement): { placement: string } | undefined {
  const { monster = '', hero = '', trap = '', item = '', gold, side = 'wild' } = placement;
  const own = { patch: placement.with ?? null, patrol: placement.waypoints ?? [] };
  if (lookUp(sim, 'monsters', monster)) return spawnUnit(sim, 'monsters', monster, side, placement, own);
  if (lookUp(sim, 'heroes', hero)) return spawnUnit(sim, 'heroes', hero, 'heroes', placement, own);
  if (lookUp(sim, 'traps', trap)) return layTrap(sim, trap, freePoint(sim.terrain, placement));
  if (lookUp(sim, 'items', item)) return layItem(sim, item, freePoint(sim.terrain, placement));
  return gold ? dropPile(sim, placement, gold) : undefined;
}

/** Brings placements into the World, each marked with its key. */
export function place(sim: Sim, placements: readonly [string, Placement][]): void {
  for (const [key, placement] of placements) {
    const made = make(sim, placement);
    if (made) made.placement = key;
  }
}

/** What a designer places, moves or deletes in the open layout shows at once. */
export const placing: System = {
  reload(sim, before) {
    const { world } = sim;
    const [was, is] = [keyed(before.layout.placements), keyed(sim.layout.placements)];
    const only = (these: typeof is, others: typeof is) => {
      const same = new Set(others.map((entry) => JSON.stringify(entry)));
      return these.filter((entry) => !same.has(JSON.stringify(entry)));
    };
    const stale = new Set(only(was, is).map(([key]) => key));
    const isStale = ({ placement }: { placement: string }) => stale.has(placement);
    removeUnits(sim, world.units.filter(isStale));
    abandon(world.run.ledger, world.gold.filter(isStale));
    world.gold = world.gold.filter((gold) => !isStale(gold));
    world.traps = world.traps.filter((trap) => !isStale(trap));
    world.items = world.items.filter((item) => !isStale(item));
    place(sim, only(is, was));
  },
};
