import { raise } from '../raising.ts';
import { held, log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { freePoint } from '../terrain/terrain.ts';
import { refreshUnit } from '../units/refresh.ts';
import { isA } from '../units/scope.ts';
import type { CarriedItem } from '../world.ts';
import { layItem } from './floor.ts';

const slotOf = (sim: Sim, definition: string) => held(sim, 'items', definition).slot;

/** The list is replaced whenever it changes, and the Keeper's numbers follow. */
function setInventory(sim: Sim, inventory: readonly CarriedItem[]): void {
  sim.world.run.inventory = inventory;
  refreshUnit(sim, sim.world.units[0]);
}

const wornIn = (sim: Sim, slot: string | undefined, inventory = sim.world.run.inventory) =>
  slot === undefined
    ? undefined
    : inventory.find((item) => item.isActive && slotOf(sim, item.definition) === slot);

/** Has the last of these copies of an item hear that it starts to count. */
function raiseSpawn(sim: Sim, definition: string, among = sim.world.run.inventory): void {
  const copy = among.filter((item) => item.isActive && item.definition === definition).length;
  raise(sim, { on: 'spawn', unit: sim.world.units[0].id, only: `items/${definition}/${copy}` });
}

/** Has every item that counts hear of the Keeper's spawn. */
export function raiseItemSpawns(sim: Sim): void {
  const { inventory } = sim.world.run;
  for (const [index, { definition, isActive }] of inventory.entries())
    if (isActive) raiseSpawn(sim, definition, inventory.slice(0, index + 1));
}

/** Whether the Keeper can carry one more item. */
export const hasRoomForItem = ({ world, campaign }: Sim): boolean =>
  world.run.inventory.length < campaign.inventory;

/** Puts an item in the inventory. One with a slot is worn at once, if that is free. */
export function carry(sim: Sim, definition: string): void {
  const isActive = !wornIn(sim, slotOf(sim, definition));
  setInventory(sim, [...sim.world.run.inventory, { definition, isActive }]);
  if (isActive) raiseSpawn(sim, definition);
}

/** Takes one item out of the inventory, by id or `#tag`, a spare before one that is worn. Returns its definition. */
export function takeItem(sim: Sim, wanted: string): string | undefined {
  const { inventory } = sim.world.run;
  const such = inventory.filter(({ definition }) => isA(sim, 'items', definition, wanted));
  const item = such.find(({ isActive }) => !isActive) ?? such.at(-1);
  if (item)
    setInventory(
      sim,
      inventory.filter((other) => other !== item),
    );
  return item?.definition;
}

function wear(sim: Sim, definition: string, isWorn: boolean): 'unknown' | undefined {
  const { inventory } = sim.world.run;
  const item = inventory.find((other) => other.definition === definition && other.isActive !== isWorn);
  const slot = item && slotOf(sim, definition);
  if (slot === undefined) return 'unknown';
  const worn = wornIn(sim, slot);
  const changed = (other: CarriedItem) => ({ ...other, isActive: isWorn && other === item });
  setInventory(
    sim,
    inventory.map((other) => (other === item || other === worn ? changed(other) : other)),
  );
  log(sim, isWorn ? 'log-item-worn' : 'log-item-removed', { name: held(sim, 'items', definition).name });
  if (isWorn) raiseSpawn(sim, definition);
  sim.clock.spendTurn?.(sim);
  return undefined;
}

/** The Keeper carries, wears and drops items. */
export const inventory: System = {
  commands: {
    equip: (sim, { item }) => wear(sim, item, true),
    unequip: (sim, { item }) => wear(sim, item, false),
    drop(sim, { item }) {
      const definition = takeItem(sim, item);
      if (definition === undefined) return 'unknown';
      const at = freePoint(sim.terrain, sim.world.units[0]);
      Object.assign(layItem(sim, definition, at), { wasCarried: true, isDropped: true });
      log(sim, 'log-item-dropped', { name: held(sim, 'items', definition).name });
      return undefined;
    },
  },
  changes: { 'take-item': (sim, { item }) => void takeItem(sim, item) },
  holders: (world) => world.run.inventory.map((item) => ['items', item]),
  reload(sim) {
    // An edit may have given an item a slot, or taken it away.
    const settled: CarriedItem[] = [];
    for (const { definition, isActive } of sim.world.run.inventory) {
      const slot = slotOf(sim, definition);
      settled.push({ definition, isActive: slot === undefined || (isActive && !wornIn(sim, slot, settled)) });
    }
    setInventory(sim, settled);
  },
};
