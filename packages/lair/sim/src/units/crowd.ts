import type { UnitDefinition } from '../creatures/kinds.ts';
import type { Point } from '../geometry.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Side } from '../plugins/values.ts';
import type { Unit, World } from '../world.ts';
import { SpatialGrid, squared } from './spatial-grid.ts';

/** Finds units by id, side and place. It is indexed afresh each tick, so its answers follow from the World alone. */
export class Crowd {
  /** The World's `departed`, by id. */
  readonly departed = new Map<number, Unit>();
  /** Each unit's definition, by its id, once it has been looked up. */
  definitions: (UnitDefinition | undefined)[] = [];
  /** How many live units there are, by id or `#tag`. Whoever changes that clears it. */
  readonly counts = new Map<string, number>();
  /** Written over by each `findNeighbors`, which runs too often to make a list each time. */
  readonly neighbors: Unit[] = [];
  private readonly keeper = new SpatialGrid();
  private readonly heroes = new SpatialGrid();
  private readonly wild = new SpatialGrid();
  private readonly neutral = new SpatialGrid();
  private readonly fighters = [this.keeper, this.heroes, this.wild];
  private readonly grids = [...this.fighters, this.neutral];
  /** Ids count from 1 in each room, so a list serves, and is read far faster than a Map. */
  private ids: (Unit | undefined)[] = [];
  /** Each side's weakest enemy, once it has been asked for in this tick. */
  private weakest: Partial<Record<Side, Unit | null>> | undefined;

  private grid(side: Side): SpatialGrid {
    return side === 'keeper'
      ? this.keeper
      : side === 'heroes'
        ? this.heroes
        : side === 'wild'
          ? this.wild
          : this.neutral;
  }

  /** Starts over, after units were removed or the layout changed. */
  reset({ units, departed }: World, terrain: Terrain): void {
    this.ids = [];
    this.definitions = [];
    this.departed.clear();
    for (const unit of departed) this.departed.set(unit.id, unit);
    for (const grid of this.grids) grid.units.length = 0;
    for (const unit of units) this.add(unit);
    this.index(terrain);
  }

  /** Takes note of where the units now stand. */
  index(terrain: Terrain): void {
    for (const grid of this.grids) grid.index(terrain);
    this.weakest = undefined;
    this.recount();
  }

  /** Takes note that a unit has come, died or turned into another. */
  recount(): void {
    if (this.counts.size > 0) this.counts.clear();
  }

  add(unit: Unit): void {
    this.recount();
    this.ids[unit.id] = unit;
    this.grid(unit.side).units.push(unit);
  }

  /** Forgets units that have left the World's list. */
  remove(gone: ReadonlySet<Unit>, terrain: Terrain): void {
    for (const unit of gone) {
      this.ids[unit.id] = undefined;
      this.departed.set(unit.id, unit);
    }
    for (const { units } of this.grids) {
      let kept = 0;
      for (const unit of units) if (!gone.has(unit)) units[kept++] = unit;
      units.length = kept;
    }
    this.index(terrain);
  }

  /** A unit by its id, also one that has died in this tick. */
  any(id: number): Unit | undefined {
    return this.ids[id];
  }

  /** A unit by its id, while it lives. */
  live(id: number): Unit | undefined {
    const unit = this.ids[id];
    return unit && unit.hp > 0 ? unit : undefined;
  }

  /** The units of a side, in the order they appeared. */
  of(side: Side): readonly Unit[] {
    return this.grid(side).units;
  }

  nearestEnemy(side: Side, { x, y }: Point, within: number): Unit | undefined {
    if (side === 'neutral') return undefined;
    const first = (side === 'keeper' ? this.heroes : this.keeper).nearest(x, y, within);
    const second = (side === 'wild' ? this.heroes : this.wild).nearest(x, y, within);
    return !first || (second && squared(second, x, y) < squared(first, x, y)) ? second : first;
  }

  weakestEnemy(side: Side): Unit | undefined {
    if (side === 'neutral') return undefined;
    this.weakest ??= {};
    let found = this.weakest[side];
    if (found === undefined || (found && found.hp <= 0)) {
      found = null;
      for (const grid of this.fighters)
        if (grid !== this.grid(side))
          for (const unit of grid.units) if (unit.hp > 0 && (!found || unit.hp < found.hp)) found = unit;
      this.weakest[side] = found;
    }
    return found ?? undefined;
  }

  /** The live units of one side in a circle. */
  allies(side: Side, { x, y }: Point, radius: number): Unit[] {
    const found: Unit[] = [];
    this.grid(side).collect(x, y, radius, found, 0, Infinity);
    return found;
  }

  /** Puts at the start of `neighbors` up to `most` allies within a unit's size of it, and returns how many. */
  findNeighbors({ side, x, y, size }: Unit, most: number): number {
    return this.grid(side).collect(x, y, size, this.neighbors, 0, most);
  }

  /** The live units of all sides in a circle. */
  near(point: Point, radius: number): Unit[] {
    return this.enemies(undefined, point, radius);
  }

  /** The live units in a circle that are enemies of a side; with none given, all of them. */
  enemies(side: Side | undefined, { x, y }: Point, radius: number): Unit[] {
    const found: Unit[] = [];
    if (side === 'neutral') return found;
    if (side === undefined) this.neutral.collect(x, y, radius, found, found.length, Infinity);
    if (side !== 'keeper') this.keeper.collect(x, y, radius, found, found.length, Infinity);
    if (side !== 'heroes') this.heroes.collect(x, y, radius, found, found.length, Infinity);
    if (side !== 'wild') this.wild.collect(x, y, radius, found, found.length, Infinity);
    return found;
  }
}
