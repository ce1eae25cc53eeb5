import type { Point } from '../geometry.ts';
import type { Sim } from '../sim.ts';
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
