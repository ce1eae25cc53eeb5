import { clamp, type Point } from '../geometry.ts';
import type { Terrain } from '../layouts/terrain.ts';
import type { Side } from '../plugins/interface.ts';
import type { Unit } from '../world.ts';

/** Up to this many units, looking at each is quicker than walking the grid. */
const FEW = 24;
const CELL = 32;
const MOST_CELLS_ACROSS = 256;

/** The units of one side, in a spatial grid once they are many. */
class Band {
  readonly units: Unit[] = [];
  /** How many of `units` are in the grid. The rest came since, or are too few to need it. */
  private gridded = 0;
  private cell = CELL;
  private columns = 1;
  private rows = 1;
  /** Each cell's first unit and each unit's next, as indexes into `units`; -1 ends a chain. */
  private heads = new Int32Array(0);
  private links = new Int32Array(0);

  index(terrain: Terrain): void {
    const { units } = this;
    this.gridded = units.length > FEW ? units.length : 0;
    if (this.gridded === 0) return;
    const [width, height] = [terrain.width * terrain.tileSize, terrain.height * terrain.tileSize];
    this.cell = Math.max(CELL, Math.max(width, height) / MOST_CELLS_ACROSS);
    this.columns = Math.ceil(width / this.cell);
    this.rows = Math.ceil(height / this.cell);
    if (this.heads.length !== this.columns * this.rows) this.heads = new Int32Array(this.columns * this.rows);
    if (this.links.length < units.length) this.links = new Int32Array(2 * units.length);
    this.heads.fill(-1);
    for (let i = units.length - 1; i >= 0; i--) {
      const { x, y } = units[i] as Unit;
      const cell = this.row(y) * this.columns + this.column(x);
      this.links[i] = this.heads[cell] as number;
      this.heads[cell] = i;
    }
  }

  private column(x: number): number {
    return clamp(Math.floor(x / this.cell), 0, this.columns - 1);
  }

  private row(y: number): number {
    return clamp(Math.floor(y / this.cell), 0, this.rows - 1);
  }

  /** Appends the live units in a circle to `found`, stopping once it holds `most`. */
  collect(x: number, y: number, radius: number, found: Unit[], most: number): void {
    const { units, heads, links } = this;
    const reach = radius * radius;
    if (this.gridded > 0) {
      const [left, right, bottom] = [this.column(x - radius), this.column(x + radius), this.row(y + radius)];
      for (let row = this.row(y - radius); row <= bottom; row++)
        for (let column = left; column <= right; column++)
          for (let i = heads[row * this.columns + column] as number; i >= 0; i = links[i] as number) {
            const unit = units[i] as Unit;
            if (unit.hp > 0 && squared(unit, x, y) <= reach && found.push(unit) >= most) return;
          }
    }
    for (let i = this.gridded; i < units.length; i++) {
      const unit = units[i] as Unit;
      if (unit.hp > 0 && squared(unit, x, y) <= reach && found.push(unit) >= most) return;
    }
  }

  /** The nearest live unit within a distance. The grid is searched in growing squares. */
  nearest(x: number, y: number, within: number): Unit | undefined {
    const { units, heads, links } = this;
    let best: Unit | undefined;
    let least = within * within;
    for (let i = this.gridded; i < units.length; i++) {
      const unit = units[i] as Unit;
      const away = squared(unit, x, y);
      if (unit.hp > 0 && (best ? away < least : away <= least)) {
        best = unit;
        least = away;
      }
    }
    if (this.gridded === 0) return best;
    const column = this.column(x);
    const row = this.row(y);
    for (let ring = 0; ring < Math.max(this.columns, this.rows); ring++) {
      const gap = Math.max(0, ring - 1) * this.cell;
      if (gap * gap > least) break;
      for (let r = Math.max(0, row - ring); r <= Math.min(this.rows - 1, row + ring); r++) {
        const stride = Math.abs(r - row) === ring ? 1 : 2 * ring;
        for (let c = column - ring; c <= column + ring; c += stride) {
          if (c < 0 || c >= this.columns) continue;
          for (let i = heads[r * this.columns + c] as number; i >= 0; i = links[i] as number) {
            const unit = units[i] as Unit;
            const away = squared(unit, x, y);
            if (unit.hp > 0 && (best ? away < least : away <= least)) {
              best = unit;
              least = away;
            }
          }
        }
      }
    }
    return best;
  }
}

const squared = (point: Point, x: number, y: number) =>
  (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y);

/** Finds units by id, side and place. It is indexed afresh each tick, so its answers follow from the World alone. */
export class Crowd {
  private readonly keeper = new Band();
  private readonly heroes = new Band();
  private readonly wild = new Band();
  private readonly bands = [this.keeper, this.heroes, this.wild];
  private readonly ids = new Map<number, Unit>();
  /** Each side's weakest enemy, once it has been asked for in this tick. */
  private weakest: Partial<Record<Side, Unit | null>> | undefined;

  private band(side: Side): Band {
    return side === 'keeper' ? this.keeper : side === 'heroes' ? this.heroes : this.wild;
  }

  /** Starts over, after units were removed or the layout changed. */
  reset(units: readonly Unit[], terrain: Terrain): void {
    this.ids.clear();
    for (const band of this.bands) band.units.length = 0;
    for (const unit of units) this.add(unit);
    this.index(terrain);
  }

  /** Takes note of where the units now stand. */
  index(terrain: Terrain): void {
    for (const band of this.bands) band.index(terrain);
    this.weakest = undefined;
  }

  add(unit: Unit): void {
    this.ids.set(unit.id, unit);
    this.band(unit.side).units.push(unit);
  }

  /** Forgets units that have left the World's list. */
  remove(gone: ReadonlySet<Unit>, terrain: Terrain): void {
    for (const unit of gone) this.ids.delete(unit.id);
    for (const { units } of this.bands) {
      let kept = 0;
      for (const unit of units) if (!gone.has(unit)) units[kept++] = unit;
      units.length = kept;
    }
    this.index(terrain);
  }

  /** A unit by its id, also one that has died in this tick. */
  any(id: number): Unit | undefined {
    return this.ids.get(id);
  }

  /** A unit by its id, while it lives. */
  live(id: number): Unit | undefined {
    const unit = this.ids.get(id);
    return unit && unit.hp > 0 ? unit : undefined;
  }

  /** The units of a side, in the order they appeared. */
  of(side: Side): readonly Unit[] {
    return this.band(side).units;
  }

  nearestEnemy(side: Side, { x, y }: Point, within: number): Unit | undefined {
    const first = (side === 'keeper' ? this.heroes : this.keeper).nearest(x, y, within);
    const second = (side === 'wild' ? this.heroes : this.wild).nearest(x, y, within);
    return !first || (second && squared(second, x, y) < squared(first, x, y)) ? second : first;
  }

  weakestEnemy(side: Side): Unit | undefined {
    this.weakest ??= {};
    let found = this.weakest[side];
    if (found === undefined || (found && found.hp <= 0)) {
      found = null;
      for (const band of this.bands)
        if (band !== this.band(side))
          for (const unit of band.units) if (unit.hp > 0 && (!found || unit.hp < found.hp)) found = unit;
      this.weakest[side] = found;
    }
    return found ?? undefined;
  }

  /** The live units of one side in a circle, up to `most` of them. */
  allies(side: Side, { x, y }: Point, radius: number, most = Infinity): Unit[] {
    const found: Unit[] = [];
    this.band(side).collect(x, y, radius, found, most);
    return found;
  }

  /** The live units in a circle that are not of a side; with none given, all of them. */
  enemies(side: Side | undefined, { x, y }: Point, radius: number): Unit[] {
    const found: Unit[] = [];
    for (const band of this.bands)
      if (!side || band !== this.band(side)) band.collect(x, y, radius, found, Infinity);
    return found;
  }
}
