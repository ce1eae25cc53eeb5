import { charge } from '../budget.ts';
import type { Point } from '../geometry.ts';
import { priceOf } from '../prices/prices.ts';
import { held, type Sim } from '../sim.ts';
import { EXIT, flagsOfTile, nearestTile, SOLID, tileAt } from '../terrain/terrain.ts';
import type { Item } from '../world.ts';

/** Puts an item on the floor. */
export function layItem({ world }: Sim, definition: string, { x, y }: Point): Item {
  const item: Item = {
    id: world.nextId++,
    definition,
    x,
    y,
    placement: '',
    wasCarried: false,
    isDropped: false,
  };
  world.items = [...world.items, item];
  return item;
}

/** The gold that an item would be put up for now. */
export const askingPrice = (sim: Sim, definition: string): number =>
  priceOf(sim, { cost: held(sim, 'items', definition).cost, costs: {} }).cost;

/** Puts an item up for sale, on the nearest square where nothing hides it. */
export function layWare(sim: Sim, definition: string, near: Point): Item {
  const { world, terrain } = sim;
  const things = [...world.units, ...world.items, ...world.gold, ...world.traps];
  charge(sim, things.length / 4);
  const taken = new Set(things.map(({ x, y }) => tileAt(terrain, x, y)));
  const isEmpty = (tile: number) => !(flagsOfTile(terrain, tile) & (SOLID | EXIT)) && !taken.has(tile);
  return Object.assign(layItem(sim, definition, nearestTile(terrain, near, isEmpty) ?? near), {
    price: askingPrice(sim, definition),
  });
}
