import type { Point } from '../geometry.ts';
import { freePoint } from '../terrain/terrain.ts';
import type { Side } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';
import { start, type Unit } from '../world.ts';
import type { UnitStart } from './state.ts';
import { raise } from '../raising.ts';
import { raiseStatusSpawns } from './status-spawns.ts';
import { refreshUnit } from './refresh.ts';
import { maskOf } from './walking.ts';

/** A unit as its systems start it, with its numbers worked out. It is not in the World. `own` is what it brings along. */
export function makeUnit(sim: Sim, from: Omit<UnitStart, 'time'>, own?: Partial<Unit>): Unit {
  const unit = Object.assign(start('unit', { ...from, time: sim.world.time }), own);
  for (const startUnit of sim.hooks.startUnit) startUnit(sim, unit);
  refreshUnit(sim, unit);
  return unit;
}

/** What a unit is before it has come in. */
export type UnitSort = Pick<Unit, 'kind' | 'definition' | 'side'>;

/** A unit as it would come in now, beside the Keeper. It has the id 0. */
export const imagineUnit = (sim: Sim, { kind, definition, side }: UnitSort, own?: Partial<Unit>): Unit =>
  makeUnit(sim, { id: 0, kind, definition, side, at: sim.world.units[0] }, own);

/** Brings a unit into the World. Its rolls come from the room's seed and its id, so a hot reload may call this. */
export function spawnUnit(
  sim: Sim,
  kind: 'monsters' | 'heroes',
  definition: string,
  side: Side,
  at: Point,
  own?: Partial<Unit>,
): Unit {
  const { world } = sim;
  const unit = makeUnit(sim, { id: world.nextId++, kind, definition, side, at }, own);
  Object.assign(unit, (unit.home = freePoint(sim.terrain, at, maskOf(unit))));
  world.units.push(unit);
  sim.crowd.add(unit);
  sim.events.push({ type: 'spawn', unit: unit.id, x: unit.x, y: unit.y });
  raiseStatusSpawns(sim, unit, unit.statuses);
  raise(sim, { on: 'unit-spawn', other: unit.id });
  return unit;
}

/** Whether the campaign's limit on live units leaves room for one more. */
export const hasRoomForUnit = ({ world, campaign }: Sim): boolean =>
  world.units.length < campaign.night.unitLimit;

/** Takes units out of the World. The Keeper always stays. */
export function removeUnits(sim: Sim, units: Iterable<Unit>): void {
  const [keeper] = sim.world.units;
  const gone = new Set(units);
  gone.delete(keeper);
  if (gone.size === 0) return;
  sim.world.units = sim.world.units.filter((unit) => !gone.has(unit)) as [Unit, ...Unit[]];
  for (const unit of gone) sim.world.departed.push(unit);
  sim.crowd.remove(gone, sim.terrain);
}
