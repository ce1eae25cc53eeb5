import type { Formula } from '@lairsmith/packs';
import { evaluate } from '../formulas.ts';
import { distance, nearest, type Point } from '../geometry.ts';
import { goldScope } from '../gold/formulas.ts';
import { chambersOf } from '../layouts/chambers.ts';
import { flowField, UNREACHABLE } from '../layouts/paths.ts';
import { centerOf, flagsAt, flagsOfTile, freePoint, SOLID, tileAt } from '../layouts/terrain.ts';
import { below, oneOf } from '../random.ts';
import type { Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { scopeOf } from '../units/stats.ts';
import type { Gold, Unit } from '../world.ts';
import type { UnitView, WorldView } from './interface.ts';

class View implements WorldView {
  constructor(
    protected readonly sim: Sim,
    private readonly self: Unit,
    private readonly target: Unit | undefined,
  ) {}

  get depth() {
    return this.sim.world.run.depth;
  }

  get time() {
    return this.sim.world.time / TICKS_PER_SECOND;
  }

  get purse() {
    return this.sim.world.run.ledger.purse;
  }

  keeper() {
    return this.unit(this.sim.world.units[0].id);
  }

  unit(id: number) {
    return this.sim.crowd.live(id);
  }

  nearestEnemy(self: UnitView, within: number) {
    return this.sim.crowd.nearestEnemy(self.side, self, within);
  }

  weakestEnemy(self: UnitView) {
    return this.sim.crowd.weakestEnemy(self.side);
  }

  reloadOf({ id }: UnitView) {
    return Math.max(0, (this.unit(id)?.readyAt ?? 0) - this.sim.world.time) / TICKS_PER_SECOND;
  }

  unitsNear(center: Point, radius: number) {
    return this.sim.crowd.enemies(undefined, center, radius);
  }

  nearestGold(from: Point, { chamber }: { chamber?: number } = {}) {
    let best: Gold | undefined;
    let least = Infinity;
    for (const gold of this.sim.world.gold) {
      const away = distance(from, gold);
      if (
        gold.state !== 'IDLE' ||
        away >= least ||
        (chamber !== undefined && this.chamberOf(gold) !== chamber)
      )
        continue;
      best = gold;
      least = away;
    }
    return best;
  }

  chamberOf({ x, y }: Point) {
    const tile = tileAt(this.sim.terrain, x, y);
    return tile < 0 ? -1 : (chambersOf(this.sim.terrain)[tile] ?? -1);
  }

  isFree({ x, y }: Point) {
    return !(flagsAt(this.sim.terrain, x, y) & SOLID);
  }

  randomFreePoint(from: Point, atLeast: number) {
    const { terrain, world } = this.sim;
    const start = freePoint(terrain, from);
    const costs = flowField(terrain, tileAt(terrain, start.x, start.y), SOLID);
    const free = [...costs.keys()].filter(
      (tile) => costs[tile] !== UNREACHABLE && !(flagsOfTile(terrain, tile) & SOLID),
    );
    const far = free.filter((tile) => distance(from, centerOf(terrain, tile)) >= atLeast);
    const tile = oneOf(world, far.length > 0 ? far : free);
    return tile === undefined ? start : centerOf(terrain, tile);
  }

  random(limit: number) {
    return below(this.sim.world, limit);
  }

  roll(formula: Formula) {
    const { sim, self, target } = this;
    return evaluate(formula, scopeOf(sim, self, target, goldScope(sim)), sim.world);
  }
}

/** The world without the units that fail a test. */
class NarrowedView extends View {
  constructor(
    sim: Sim,
    self: Unit,
    private readonly shows: (unit: Unit) => boolean,
  ) {
    super(sim, self, undefined);
  }

  override unit(id: number) {
    const unit = super.unit(id);
    return unit && this.shows(unit) ? unit : undefined;
  }

  override nearestEnemy(self: UnitView, within: number) {
    return nearest(self, this.sim.crowd.enemies(self.side, self, within).filter(this.shows));
  }

  override weakestEnemy(self: UnitView) {
    let weakest: Unit | undefined;
    for (const unit of this.sim.crowd.enemies(self.side, self, Infinity))
      if ((!weakest || unit.hp < weakest.hp) && this.shows(unit)) weakest = unit;
    return weakest;
  }

  override unitsNear(center: Point, radius: number) {
    return super.unitsNear(center, radius).filter(this.shows);
  }
}

/** What a behavior sees when it is asked again, having gone for a unit that is out of its reach. */
export const narrowedViewOf = (sim: Sim, self: Unit, shows: (unit: Unit) => boolean): WorldView =>
  new NarrowedView(sim, self, shows);

/** What a plugin sees when it runs for a unit, and maybe on a target. */
export const viewOf = (sim: Sim, self: Unit, target?: Unit): WorldView => new View(sim, self, target);
