import { charge } from '../budget.ts';
import { previewEffects, runKeeperEffects } from '../effects/running.ts';
import { boundedPoint } from '../formulas.ts';
import type { Site } from '../origin.ts';
import type { Change } from '../plugins/values.ts';
import { raise } from '../raising.ts';
import { held, log, lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { freePoint, tileAt } from '../terrain/terrain.ts';
import { keeperOrigin } from '../units/origins.ts';
import type { Item } from '../world.ts';
import { layItem } from './floor.ts';
import { carry, hasRoomForItem } from './inventory.ts';
import { isCarried } from './kinds.ts';

/** Effects drop no more items while this many lie on the floor. */
const MOST_ITEMS = 2000;

const siteOf = (id: string): Site => ({ kind: 'items', id, path: ['effects'] });

function mendsNothing({ world, crowd, campaign }: Sim, change: Change): boolean {
  if (change.do === 'mend-crystal') return world.run.crystalHp >= (campaign.crystal?.hp ?? Infinity);
  const unit = change.do === 'heal' && crowd.live(change.unit);
  return unit ? unit.hp >= unit.maxHp : false;
}

/** Whether the Keeper would leave an item now: it does not fit, or all that it does is mend what is whole. */
export function isWasted(sim: Sim, { definition }: Item): boolean {
  const item = held(sim, 'items', definition);
  if (isCarried(item)) return !hasRoomForItem(sim);
  const changes = previewEffects(
    sim,
    item.effects,
    keeperOrigin(sim, siteOf(definition)),
    sim.world.units[0],
  );
  return changes.length > 0 && changes.every((change) => mendsNothing(sim, change));
}

function take(sim: Sim, definition: string, wasCarried = false): void {
  const item = held(sim, 'items', definition);
  const { x, y } = sim.world.units[0];
  sim.events.push({ type: 'item', definition, x, y });
  log(sim, isCarried(item) ? 'log-item-carried' : 'log-item', { name: item.name });
  if (isCarried(item)) carry(sim, definition);
  if (!wasCarried) runKeeperEffects(sim, item.effects, siteOf(definition));
}

function drop(sim: Sim, definition: string, at: { x: number; y: number }): void {
  const { items } = sim.world;
  charge(sim, items.length / 4);
  if (items.length < MOST_ITEMS && lookUp(sim, 'items', definition))
    layItem(sim, definition, freePoint(sim.terrain, boundedPoint(at)));
}

/** The Keeper takes an item by stepping on its tile, unless that would waste it. */
export const items: System = {
  tick(sim) {
    const { world, terrain } = sim;
    const keeper = world.units[0];
    const { spareItem } = world.room;
    world.room.spareItem = 0;
    for (const item of world.items) {
      const isHere = tileAt(terrain, item.x, item.y) === tileAt(terrain, keeper.x, keeper.y);
      item.isDropped &&= isHere;
      if (keeper.hp <= 0 || !isHere || item.isDropped) continue;
      if (isWasted(sim, item)) {
        const definition = held(sim, 'items', item.definition);
        world.room.spareItem ||= item.id;
        if (world.room.spareItem === item.id && spareItem !== item.id)
          log(sim, isCarried(definition) ? 'log-inventory-full' : 'log-item-left', { name: definition.name });
        continue;
      }
      world.items = world.items.filter((other) => other !== item);
      take(sim, item.definition, item.wasCarried);
      if (!item.wasCarried) raise(sim, { on: 'pickup', subject: `items/${item.definition}` });
    }
  },
  changes: {
    'give-item'(sim, { item: id }) {
      const item = lookUp(sim, 'items', id);
      if (!item) return;
      charge(sim, 20);
      if (isCarried(item) && !hasRoomForItem(sim)) drop(sim, id, sim.world.units[0]);
      else take(sim, id);
    },
    'drop-item': (sim, change) => drop(sim, change.item, change),
  },
  holders: (world) => world.items.map((item) => ['items', item]),
  reground({ world, terrain }) {
    for (const item of world.items) Object.assign(item, freePoint(terrain, item));
  },
};
