import type { Point } from '../geometry.ts';
import { freePoint } from '../layouts/terrain.ts';
import type { Side } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';
import { start, type Unit } from '../world.ts';
import type { UnitStart } from './state.ts';
import { refreshUnit } from './stats.ts';
import { maskOf } from './walking.ts';

/** A unit as its systems start it, with its numbers worked out. It is not in the World. */
export function makeUnit(sim: Sim, from: Omit<UnitStart, 'time'>): Unit {
  const unit = start('unit', { ...from, time: sim.world.time });
  for (const system of sim.systems) system.startUnit?.(sim, unit);
  refreshUnit(sim, unit);
  return unit;
}

/** Brings a unit into the World. Its rolls come from the room's seed and its id, so a hot reload may call this. */
export function spawnUnit(
  sim: Sim,
  kind: 'monsters' | 'heroes',
  definition: string,
  side: Side,
  at: Point,
): Unit {
  const { world } = sim;
  const unit = makeUnit(sim, { id: world.nextId++, kind, definition, side, at });
  Object.assign(unit, (unit.home = freePoint(sim.terrain, at, maskOf(unit))));
  world.units.push(unit);
  sim.crowd.add(unit);
  sim.events.push({ type: 'spawn', unit: unit.id, x: unit.x, y: unit.y });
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
  sim.crowd.remove(gone, sim.terrain);
}
