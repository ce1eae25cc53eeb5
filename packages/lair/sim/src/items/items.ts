import { charge } from '../budget.ts';
import { previewEffects, runKeeperEffects } from '../effects/running.ts';
import type { Refusal } from '../events.ts';
import { boundedPoint } from '../formulas.ts';
import type { Point } from '../geometry.ts';
import type { Site } from '../origin.ts';
import type { Change } from '../plugins/values.ts';
import { obstacleToPaying, pay } from '../prices/prices.ts';
import { raise } from '../raising.ts';
import { held, log, lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { freePoint, tileAt } from '../terrain/terrain.ts';
import { keeperOrigin } from '../units/origins.ts';
import type { Item } from '../world.ts';
import { askingPrice, layItem, layWare } from './floor.ts';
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

function take(sim: Sim, definition: string, { wasCarried, price }: Partial<Item> = {}): void {
  const item = held(sim, 'items', definition);
  const { x, y } = sim.world.units[0];
  sim.events.push({ type: 'item', definition, x, y });
  if (price !== undefined) log(sim, 'log-item-bought', { name: item.name, amount: price });
  if (!isCarried(item)) log(sim, 'log-item', { name: item.name });
  else if (price === undefined) log(sim, 'log-item-carried', { name: item.name });
  if (isCarried(item)) carry(sim, definition);
  if (!wasCarried) runKeeperEffects(sim, item.effects, siteOf(definition));
}

/** Takes an item off the floor. */
function pickUp(sim: Sim, item: Item): void {
  sim.world.items = sim.world.items.filter((other) => other !== item);
  take(sim, item.definition, item);
  if (!item.wasCarried) raise(sim, { on: 'pickup', subject: `items/${item.definition}` });
}

function drop(sim: Sim, definition: string, at: Point, forSale = false): void {
  const { items } = sim.world;
  charge(sim, items.length / 4);
  if (items.length < MOST_ITEMS && lookUp(sim, 'items', definition))
    (forSale ? layWare : layItem)(sim, definition, freePoint(sim.terrain, boundedPoint(at)));
}

/** The item for sale that the Keeper stands on. */
export function wareUnderfoot({ world, terrain }: Sim): Item | undefined {
  const here = tileAt(terrain, world.units[0].x, world.units[0].y);
  return world.items.find(({ price, x, y }) => price !== undefined && tileAt(terrain, x, y) === here);
}

function buy(sim: Sim): Refusal | undefined {
  const item = wareUnderfoot(sim);
  if (!item) return 'unknown';
  const { definition, x, y, price: cost = 0 } = item;
  const refusal = obstacleToPaying(sim, { cost, costs: {} }) ?? (isWasted(sim, item) ? 'no-room' : undefined);
  if (refusal) return refusal;
  pay(sim, { cost, costs: {} });
  sim.events.push({ type: 'purchase', kind: 'items', definition, cost, x, y });
  raise(sim, { on: 'purchase', amount: cost, subject: `items/${definition}` });
  pickUp(sim, item);
  return undefined;
}

/** The Keeper takes an item by stepping on its tile, unless that would waste it or it is for sale. */
export const items: System = {
  tick(sim) {
    const { world, terrain } = sim;
    const keeper = world.units[0];
    const { spareItem } = world.room;
    world.room.spareItem = 0;
    for (const item of world.items) {
      const isHere = tileAt(terrain, item.x, item.y) === tileAt(terrain, keeper.x, keeper.y);
      item.isDropped &&= isHere;
      if (keeper.hp <= 0 || !isHere || item.isDropped || item.price !== undefined) continue;
      if (isWasted(sim, item)) {
        const definition = held(sim, 'items', item.definition);
        world.room.spareItem ||= item.id;
        if (world.room.spareItem === item.id && spareItem !== item.id)
          log(sim, isCarried(definition) ? 'log-inventory-full' : 'log-item-left', { name: definition.name });
        continue;
      }
      pickUp(sim, item);
    }
  },
  commands: { buy },
  changes: {
    'give-item'(sim, { item: id }) {
      const item = lookUp(sim, 'items', id);
      if (!item) return;
      charge(sim, 20);
      if (isCarried(item) && !hasRoomForItem(sim)) drop(sim, id, sim.world.units[0]);
      else take(sim, id);
    },
    'drop-item': (sim, change) => drop(sim, change.item, change, change.forSale),
  },
  holders: (world) => world.items.map((item) => ['items', item]),
  reload(sim, before) {
    // A ware keeps the price that it was put up for, unless the edit bears on that.
    for (const item of sim.world.items.filter(({ price }) => price !== undefined)) {
      const price = askingPrice(sim, item.definition);
      if (!lookUp(before, 'items', item.definition) || price !== askingPrice(before, item.definition))
        item.price = price;
    }
  },
  reground({ world, terrain }) {
    for (const item of world.items) Object.assign(item, freePoint(terrain, item));
  },
};
