import { clamp, type Point } from '../geometry.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Unit } from '../world.ts';

/** Up to this many units, looking at each is quicker than walking the grid. */
const FEW = 24;
const CELL = 48;
const MOST_CELLS_ACROSS = 256;
/** Each tick clears every cell, so few units in a wide room get larger ones. */
const MOST_CELLS_A_UNIT = 4;

/** The square of the distance from a point to a position. */
export const squared = (point: Point, x: number, y: number): number =>
  (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y);

/**
 * The units of one side, in a spatial grid once they are many. The grid keeps their positions from the tick's
 * start, packed by cell, so that a search reads a few neighboring numbers and touches only the units it finds.
 */
export class SpatialGrid {
  readonly units: Unit[] = [];
  /** How many of `units` are in the grid. The rest came since, or are too few to need it. */
  private gridded = 0;
  private cell = CELL;
  private cellsPerPixel = 1 / CELL;
  private columns = 1;
  private rows = 1;
  /** Cell `c` holds the slots from `starts[c]` up to `starts[c + 1]`. */
  private starts = new Int32Array(0);
  /** For each slot: x, y and the index into `units`. */
  private slots = new Float64Array(0);
  /** For each of `units`: x, y and the cell. */
  private unsorted = new Float64Array(0);

  index(terrain: Terrain): void {
    this.gridded = this.units.length > FEW ? this.units.length : 0;
    if (this.gridded > 0) this.fill(terrain);
  }

  private fill({ width, height, tileSize }: Terrain): void {
    const { units } = this;
    const sparse = tileSize * Math.sqrt((width * height) / (MOST_CELLS_A_UNIT * units.length));
    this.cell = Math.max(CELL, sparse, (Math.max(width, height) * tileSize) / MOST_CELLS_ACROSS);
    this.cellsPerPixel = 1 / this.cell;
    this.columns = Math.ceil((width * tileSize) / this.cell);
    this.rows = Math.ceil((height * tileSize) / this.cell);
    const cells = this.columns * this.rows;
    if (this.starts.length !== cells + 1) this.starts = new Int32Array(cells + 1);
    if (this.slots.length < 3 * units.length) {
      this.slots = new Float64Array(6 * units.length);
      this.unsorted = new Float64Array(6 * units.length);
    }

    const { starts, slots, unsorted } = this;
    starts.fill(0);
    for (let i = 0; i < units.length; i++) {
      const { x, y } = units[i]!;
      const cell = this.row(y) * this.columns + this.column(x);
      unsorted[3 * i] = x;
      unsorted[3 * i + 1] = y;
      unsorted[3 * i + 2] = cell;
      starts[cell]!++;
    }
    for (let cell = 1; cell <= cells; cell++) starts[cell]! += starts[cell - 1]!;
    for (let i = units.length - 1; i >= 0; i--) {
      const slot = 3 * --starts[unsorted[3 * i + 2]!]!;
      slots[slot] = unsorted[3 * i]!;
      slots[slot + 1] = unsorted[3 * i + 1]!;
      slots[slot + 2] = i;
    }
  }

  private column(x: number): number {
    return clamp(x * this.cellsPerPixel, 0, this.columns - 1) | 0;
  }

  private row(y: number): number {
    return clamp(y * this.cellsPerPixel, 0, this.rows - 1) | 0;
  }

  /** Writes the live units in a circle into `found` from `count` on, up to `most` in all. Returns the new count. */
  collect(x: number, y: number, radius: number, found: Unit[], count: number, most: number): number {
    const { units } = this;
    const reach = radius * radius;
    for (let i = this.gridded; i < units.length && count < most; i++) {
      const unit = units[i]!;
      if (squared(unit, x, y) <= reach && unit.hp > 0) found[count++] = unit;
    }
    return this.gridded > 0 && count < most ? this.collectInGrid(x, y, radius, found, count, most) : count;
  }

  private collectInGrid(
    x: number,
    y: number,
    radius: number,
    found: Unit[],
    count: number,
    most: number,
  ): number {
    const { units, starts, slots, columns } = this;
    const reach = radius * radius;
    const left = this.column(x - radius);
    const right = this.column(x + radius);
    for (let row = this.row(y - radius), bottom = this.row(y + radius); row <= bottom; row++) {
      const end = 3 * starts[row * columns + right + 1]!;
      for (let slot = 3 * starts[row * columns + left]!; slot < end; slot += 3) {
        const dx = slots[slot]! - x;
        const dy = slots[slot + 1]! - y;
        if (dx * dx + dy * dy > reach) continue;
        const unit = units[slots[slot + 2]!]!;
        if (unit.hp <= 0) continue;
        found[count++] = unit;
        if (count >= most) return count;
      }
    }
    return count;
  }

  /** The nearest live unit within a distance; the earliest, among equals. */
  nearest(x: number, y: number, within: number): Unit | undefined {
    const { units } = this;
    let best = this.gridded > 0 ? this.nearestInGrid(x, y, within) : undefined;
    let least = best ? squared(best, x, y) : within * within;
    for (let i = this.gridded; i < units.length; i++) {
      const unit = units[i]!;
      const away = squared(unit, x, y);
      if (unit.hp > 0 && (best ? away < least : away <= least)) {
        best = unit;
        least = away;
      }
    }
    return best;
  }

  /** Searches circles that double in size, so that the work follows the distance to the find. */
  private nearestInGrid(x: number, y: number, within: number): Unit | undefined {
    const { units, starts, slots, columns } = this;
    const farthest = Math.min(within, Math.abs(x) + Math.abs(y) + (columns + this.rows) * this.cell);
    for (let radius = Math.min(this.cell, farthest); ; radius = Math.min(2 * radius, farthest)) {
      let best = units.length;
      let least = radius * radius;
      const left = this.column(x - radius);
      const right = this.column(x + radius);
      for (let row = this.row(y - radius), bottom = this.row(y + radius); row <= bottom; row++)
        for (
          let slot = 3 * starts[row * columns + left]!;
          slot < 3 * starts[row * columns + right + 1]!;
          slot += 3
        ) {
          const dx = slots[slot]! - x;
          const dy = slots[slot + 1]! - y;
          const away = dx * dx + dy * dy;
          const index = slots[slot + 2]!;
          if (away > least || (away === least && index > best) || units[index]!.hp <= 0) continue;
          best = index;
          least = away;
        }
      if (best < units.length) return units[best];
      if (!(radius < farthest)) return undefined;
    }
  }
}
