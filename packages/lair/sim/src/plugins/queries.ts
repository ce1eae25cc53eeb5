// All that behaviors and effects may ask, with the answers. A new query needs nothing but its entry.
// Each answer states its type: the types of the World and of definitions are made from these, so none can be inferred.
import { defineQuery } from '@lairsmith/core';
import { field, type Formula, type FormulaScope } from '@lairsmith/packs';
import { bounded, evaluate } from '../formulas.ts';
import { length, nearest, type Point } from '../geometry.ts';
import { goldNamesOf } from '../gold/formulas.ts';
import { chambersOf } from '../terrain/chambers.ts';
import { flagsAt, SOLID, tileAt } from '../terrain/terrain.ts';
import { below } from '../random.ts';
import { randomFreePoint } from '../layouts/random-point.ts';
import type { Asker } from './asker.ts';
import { roomQueries } from './room-queries.ts';
import { ruleQueries } from './rule-queries.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { scopeOf } from '../units/scope.ts';
import type { Gold, Unit } from '../world.ts';
import { goldView, point, unitView, type UnitView } from './values.ts';

const number = field.number();
const maybeUnit = field.optional(unitView);

function unitOf({ sim, shows }: Asker, id: number): UnitView | undefined {
  const unit = sim.crowd.live(id);
  return unit && (shows?.(unit) ?? true) ? unit : undefined;
}

function chamberOf({ sim: { terrain } }: Asker, { x, y }: Point): number {
  const tile = tileAt(terrain, x, y);
  return tile < 0 ? -1 : (chambersOf(terrain)[tile] ?? -1);
}

/** Not by `nearest`, so that only a piece that would be the best has its chamber looked up. */
function nearestGold(
  asker: Asker,
  { x, y }: Point,
  { chamber }: { chamber?: number } = {},
): Gold | undefined {
  let best: Gold | undefined;
  let least = Infinity;
  for (const gold of asker.sim.world.gold) {
    const away = length(x - gold.x, y - gold.y);
    if (!(away < least) || gold.state !== 'IDLE') continue;
    if (chamber !== undefined && chamberOf(asker, gold) !== chamber) continue;
    best = gold;
    least = away;
  }
  return best;
}

/** The loader makes the ids of a file's formulas full. In one that a script wrote, a bare id would quietly be 0. */
const withFullIds =
  (scope: FormulaScope): FormulaScope =>
  (name, word) => {
    if (word === undefined || /[:#]/.test(word) || /\b(side|phase)$/.test(name)) return scope(name, word);
    throw new Error(`An id in world.roll must be full: write ${name}('<pack>:${word}').`);
  };

/** The members of a behavior's or an effect's `world`. */
export const queries = {
  depth: defineQuery({
    description: "The room's depth, from 1.",
    returns: number,
    answer: ({ sim }: Asker): number => sim.world.run.depth,
  }),
  time: defineQuery({
    description: 'Seconds for which the world has moved.',
    returns: number,
    answer: ({ sim }: Asker): number => sim.world.time / TICKS_PER_SECOND,
  }),
  purse: defineQuery({
    description: "The Keeper's gold.",
    returns: number,
    answer: ({ sim }: Asker): number => sim.world.run.ledger.purse,
  }),
  keeper: defineQuery({
    description: 'The Keeper, while it lives.',
    params: {},
    returns: maybeUnit,
    answer: (asker: Asker): UnitView | undefined => unitOf(asker, asker.sim.world.units[0].id),
  }),
  unit: defineQuery({
    description: 'A live unit, by its id.',
    params: { id: number },
    returns: maybeUnit,
    answer: unitOf,
  }),
  nearestEnemy: defineQuery({
    description: 'The nearest unit of another side within a distance.',
    params: { self: unitView, within: number },
    returns: maybeUnit,
    answer: ({ sim: { crowd }, shows }: Asker, self: UnitView, within: number): UnitView | undefined =>
      shows
        ? nearest(self, crowd.enemies(self.side, self, within).filter(shows))
        : crowd.nearestEnemy(self.side, self, within),
  }),
  weakestEnemy: defineQuery({
    description: 'The unit of another side with the least health, anywhere.',
    params: { self: unitView },
    returns: maybeUnit,
    answer({ sim: { crowd }, shows }: Asker, self: UnitView): UnitView | undefined {
      if (!shows) return crowd.weakestEnemy(self.side);
      let weakest: Unit | undefined;
      for (const unit of crowd.enemies(self.side, self, Infinity))
        if ((!weakest || unit.hp < weakest.hp) && shows(unit)) weakest = unit;
      return weakest;
    },
  }),
  reloadOf: defineQuery({
    description: 'The seconds until a unit can attack again.',
    params: { unit: unitView },
    returns: number,
    answer: ({ sim }: Asker, { id }: UnitView): number =>
      Math.max(0, (sim.crowd.live(id)?.readyAt ?? 0) - sim.world.time) / TICKS_PER_SECOND,
  }),
  unitsNear: defineQuery({
    description: 'The live units of all sides in a circle.',
    params: { center: point, radius: number },
    returns: field.list(unitView),
    answer({ sim, shows }: Asker, center: Point, radius: number): UnitView[] {
      const units = sim.crowd.enemies(undefined, center, radius);
      return shows ? units.filter(shows) : units;
    },
  }),
  nearestGold: defineQuery({
    description: 'The nearest gold at rest, in one chamber or anywhere.',
    params: { from: point, options: field.optional(field.object({ chamber: field.optional(number) })) },
    returns: field.optional(goldView),
    answer: nearestGold,
  }),
  chamberOf: defineQuery({
    description:
      'The number of the stretch of floor, bounded by walls and doors, that holds a point; -1 for none.',
    params: { point },
    returns: number,
    answer: chamberOf,
  }),
  isFree: defineQuery({
    description: 'Whether a unit could stand there.',
    params: { point },
    returns: field.boolean(),
    answer: ({ sim }: Asker, { x, y }: Point): boolean => !(flagsAt(sim.terrain, x, y) & SOLID),
  }),
  randomFreePoint: defineQuery({
    description:
      'A random free point that can be walked to from `from`, if possible at least `atLeast` away.',
    params: { from: point, atLeast: number },
    returns: point,
    answer: ({ sim }: Asker, from: Point, atLeast: number): Point => randomFreePoint(sim, from, atLeast),
  }),
  random: defineQuery({
    description: "A whole number from 0 to `limit - 1`, from the run's seeded generator.",
    params: { limit: field.integer({ min: 1 }) },
    returns: number,
    answer: ({ sim }: Asker, limit: number): number => below(sim.world, limit),
  }),
  roll: defineQuery({
    description:
      "Evaluates a formula. It may use all that a trigger's may, with full ids, and the gold rules' names.",
    params: { formula: field.formula() },
    returns: number,
    answer: ({ sim, self, target }: Asker, formula: Formula): number =>
      typeof formula === 'number'
        ? bounded(formula)
        : evaluate(formula, withFullIds(scopeOf(sim, self, target, goldNamesOf(sim))), sim.world),
  }),
  ...roomQueries,
  ...ruleQueries,
};
