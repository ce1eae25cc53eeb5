import type { Controls, Run } from '@lair/view';
import { findDefinition, type Definition } from '@lair/sim';

/** The carried items of one definition. */
export interface Stack {
  id: string;
  definition: Definition<'items'> | undefined;
  count: number;
  /** Unset if it has no slot. */
  isWorn: boolean | undefined;
}

/** What the Keeper carries, and what the player does with the item that is picked. */
export class Inventory {
  constructor(
    private readonly run: Run,
    private readonly controls: Controls,
  ) {}

  get stacks(): Stack[] {
    const { world, rules } = this.run;
    const { inventory } = world.run;
    return [...new Set(inventory.map(({ definition }) => definition))].map((id) => {
      const items = inventory.filter(({ definition }) => definition === id);
      const definition = findDefinition(world, rules, 'items', id);
      const isWorn = definition?.slot === undefined ? undefined : items.some(({ isActive }) => isActive);
      return { id, definition, count: items.length, isWorn };
    });
  }

  get picked(): Stack | undefined {
    return this.stacks.find(({ id }) => id === this.controls.selectedItem);
  }

  /** Picks an item, or lets go of it if it is the one picked. */
  toggle(id: string | undefined): void {
    const wasPicked = id === this.controls.selectedItem;
    this.controls.cancel();
    if (!wasPicked) this.controls.selectedItem = id;
  }

  /** Picks the next item, and after the last, none. */
  next(): void {
    const ids = this.stacks.map(({ id }) => id);
    if (ids.length > 0) this.toggle(ids[ids.indexOf(this.controls.selectedItem ?? '') + 1]);
  }

  /** Puts the picked item on, or takes it off. */
  wear(): void {
    const { picked } = this;
    if (picked?.isWorn !== undefined)
      this.run.send({ type: picked.isWorn ? 'unequip' : 'equip', item: picked.id });
  }

  /** Puts one of the picked items on the floor. */
  drop(): void {
    if (this.picked) this.run.send({ type: 'drop', item: this.picked.id });
  }
}
