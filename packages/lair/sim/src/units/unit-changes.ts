import { charge } from '../budget.ts';
import { bounded, boundedPoint } from '../formulas.ts';
import type { Origin } from '../origin.ts';
import { lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { freePoint } from '../terrain/terrain.ts';
import type { Unit } from '../world.ts';
import { heal, hurt } from './combat.ts';
import { intent } from './intent.ts';
import { refreshUnit } from './refresh.ts';
import { settleSide } from './sides.ts';
import { hasRoomForUnit, spawnUnit } from './spawning.ts';
import { REMOVED, UNPLANNED } from './state.ts';
import { definitionOf } from './stats.ts';
import { throwUnit } from './throwing.ts';
import { maskOf } from './walking.ts';

/** The steps of a tick's budget that making a unit is worth. */
const NEW_UNIT_STEPS = 20;

/** Wraps a change to a unit, which does nothing once the unit is dead. */
export const onUnit =
  <Named extends { unit: number }>(apply: (sim: Sim, unit: Unit, change: Named, origin: Origin) => void) =>
  (sim: Sim, change: Named, origin: Origin): void => {
    const unit = sim.crowd.live(change.unit);
    if (unit) apply(sim, unit, change, origin);
  };

/** Has a unit that has become something else take up its new numbers, and think anew. */
function renew(sim: Sim, unit: Unit): void {
  settleSide(sim, unit);
  refreshUnit(sim, unit);
  Object.assign(unit, freePoint(sim.terrain, unit, maskOf(unit)));
  Object.assign(unit, { thinkAt: 0, intent: intent('hold'), via: UNPLANNED });
  sim.crowd.recount();
  sim.events.push({ type: 'transform', id: unit.id, x: unit.x, y: unit.y });
}

/** What effects do to units. */
export const unitChanges: System = {
  changes: {
    damage: onUnit((sim, unit, { amount, element }, { cause, power }) => {
      hurt(sim, unit, bounded(amount * power), { cause, element, isAttack: false });
    }),
    heal: onUnit((sim, unit, { amount }, { power }) => heal(sim, unit, bounded(amount * power))),
    push: onUnit((sim, unit, change, { cause }) => throwUnit(sim, unit, boundedPoint(change), cause)),
    teleport: onUnit((sim, unit, change) => {
      const to = freePoint(sim.terrain, boundedPoint(change), maskOf(unit));
      sim.events.push({ type: 'teleport', unit: unit.id, x: unit.x, y: unit.y, to });
      Object.assign(unit, to, { via: UNPLANNED });
      if (unit.intent.do === 'move') unit.intent = intent('hold');
    }),
    spawn(sim, change, { cause }) {
      if (!hasRoomForUnit(sim) || !lookUp(sim, change.kind, change.definition)) return;
      charge(sim, NEW_UNIT_STEPS);
      spawnUnit(sim, change.kind, change.definition, change.side ?? cause.side, boundedPoint(change));
    },
    transform: onUnit((sim, unit, { kind, definition }) => {
      if (unit.kind === 'keepers' || !lookUp(sim, kind, definition)) return;
      charge(sim, NEW_UNIT_STEPS);
      const was = definitionOf(sim, unit);
      Object.assign(unit, {
        kind,
        definition,
        patch: null,
        namesAtSpawn: {},
        memory: {},
        spent: [],
        state: 'active',
      });
      sim.crowd.definitions[unit.id] = undefined;
      for (const system of sim.systems) system.redefineUnit?.(sim, unit, was);
      renew(sim, unit);
    }),
    // It leaves with the dead, since a pass over the units may be under way.
    remove: onUnit((sim, unit) => {
      if (unit.kind === 'keepers') return;
      Object.assign(unit, { hp: 0, cause: REMOVED });
      sim.mayHaveDying = true;
      sim.crowd.recount();
    }),
    convert: onUnit((sim, unit, change, { cause }) => {
      const side = change.side ?? cause.side;
      if (unit.kind === 'keepers' || unit.ownSide === side) return;
      charge(sim, NEW_UNIT_STEPS);
      Object.assign(unit, {
        ownSide: side,
        home: { x: unit.x, y: unit.y },
        seeksCrystal: false,
        entrance: '',
      });
      renew(sim, unit);
    }),
  },
};
