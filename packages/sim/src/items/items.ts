import { runKeeperEffects } from '../effects/running.ts';
import type { Point } from '../geometry.ts';
import { freePoint, tileAt } from '../layouts/terrain.ts';
import { held, log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import type { Item } from '../world.ts';

/** Puts an item on the floor. */
export function layItem({ world }: Sim, definition: string, { x, y }: Point): Item {
  const item: Item = { id: world.nextId++, definition, x, y, placement: '' };
  world.items.push(item);
  return item;
}

/** The Keeper uses an item by stepping on its tile. */
export const items: System = {
  tick(sim) {
    const { world, terrain } = sim;
    const [keeper] = world.units;
    for (const item of world.items) {
      if (keeper.hp <= 0 || tileAt(terrain, item.x, item.y) !== tileAt(terrain, keeper.x, keeper.y)) continue;
      const { name, effects } = held(sim, 'items', item.definition);
      world.items = world.items.filter((other) => other !== item);
      sim.events.push({ type: 'item', definition: item.definition, x: item.x, y: item.y });
      log(sim, 'log-item', { name });
      runKeeperEffects(sim, effects, `items/${item.definition}`);
    }
  },
  reload({ world, terrain }) {
    for (const item of world.items) Object.assign(item, freePoint(terrain, item));
  },
};
