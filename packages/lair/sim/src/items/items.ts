import { previewKeeperEffects, runKeeperEffects } from '../effects/running.ts';
import type { Point } from '../geometry.ts';
import { freePoint, tileAt } from '../layouts/terrain.ts';
import type { Change } from '../plugins/values.ts';
import { held, log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import type { Item } from '../world.ts';

/** Puts an item on the floor. */
export function layItem({ world }: Sim, definition: string, { x, y }: Point): Item {
  const item: Item = { id: world.nextId++, definition, x, y, placement: '' };
  world.items.push(item);
  return item;
}

function mendsNothing({ world, crowd, campaign }: Sim, change: Change): boolean {
  if (change.do === 'mend-crystal') return world.run.crystalHp >= (campaign.crystal?.hp ?? Infinity);
  const unit = change.do === 'heal' && crowd.live(change.unit);
  return unit ? unit.hp >= unit.maxHp : false;
}

/** Whether an item would be wasted now: all that it does is mend what is whole. */
export function isWasted(sim: Sim, { definition }: Item): boolean {
  const changes = previewKeeperEffects(sim, held(sim, 'items', definition).effects);
  return changes.length > 0 && changes.every((change) => mendsNothing(sim, change));
}

/** The Keeper uses an item by stepping on its tile, unless that would waste it. */
export const items: System = {
  tick(sim) {
    const { world, terrain } = sim;
    const [keeper] = world.units;
    const { spareItem } = world.room;
    world.room.spareItem = 0;
    for (const item of world.items) {
      if (keeper.hp <= 0 || tileAt(terrain, item.x, item.y) !== tileAt(terrain, keeper.x, keeper.y)) continue;
      const { name, effects } = held(sim, 'items', item.definition);
      if (isWasted(sim, item)) {
        world.room.spareItem ||= item.id;
        if (world.room.spareItem === item.id && spareItem !== item.id) log(sim, 'log-item-left', { name });
        continue;
      }
      world.items = world.items.filter((other) => other !== item);
      sim.events.push({ type: 'item', definition: item.definition, x: item.x, y: item.y });
      log(sim, 'log-item', { name });
      runKeeperEffects(sim, effects, `items/${item.definition}`);
    }
  },
  holders: (world) => world.items.map((item) => ['items', item]),
  reload({ world, terrain }) {
    for (const item of world.items) Object.assign(item, freePoint(terrain, item));
  },
};
