import { charge } from '../budget.ts';
import { lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { hasRules, isInside, tileAt } from '../terrain/terrain.ts';
import type { Trigger } from '../effects/trigger-fields.ts';
import { areaListener, tileListener } from '../triggers/listeners.ts';
import { isDue, notify, triggersOn } from '../triggers/running.ts';
import { refreshUnit } from '../units/refresh.ts';
import type { Unit } from '../world.ts';
import type { Area } from './kinds.ts';

const hasTimerDue = ({ world }: Sim, triggers: readonly Trigger[]) =>
  triggersOn(triggers, 'timer').some(({ trigger }) => isDue(trigger, world.time - world.room.since));

/** Follows a unit from square to square. Only tiles that do something to it count. */
function followTiles(sim: Sim, unit: Unit): void {
  const here = tileAt(sim.terrain, unit.x, unit.y);
  const id = sim.terrain.tiles[here] ?? '';
  const tile = lookUp(sim, 'tiles', id);
  const counts = tile && hasRules(tile) && (!unit.flying || tile.reachesFliers);
  const [was, wasOn] = [unit.tile, unit.square];
  [unit.tile, unit.square] = counts ? [id, here] : ['', -1];
  if (unit.tile !== was) refreshUnit(sim, unit);
  if (unit.tile !== was || unit.square !== wasOn) {
    if (was) notify(sim, tileListener(sim, was, wasOn), { on: 'leave' }, unit);
    if (counts) notify(sim, tileListener(sim, id, here), { on: 'enter' }, unit);
  }
  if (counts && hasTimerDue(sim, tile.triggers))
    notify(sim, tileListener(sim, id, here), { on: 'timer' }, unit);
}

function followArea(sim: Sim, unit: Unit, area: Area, isTimerDue: boolean): void {
  const [is, was] = [isInside(area, unit), unit.areas.includes(area.id)];
  if (is !== was) {
    unit.areas = is ? [...unit.areas, area.id] : unit.areas.filter((id) => id !== area.id);
    notify(sim, areaListener(sim, area), { on: is ? 'enter' : 'leave' }, unit);
  }
  if (is && isTimerDue) notify(sim, areaListener(sim, area), { on: 'timer' }, unit);
}

/** Tiles and areas work on the units that step on and off them. */
export const places: System = {
  tick(sim) {
    const { units } = sim.world;
    const count = units.length;
    if (sim.terrain.hasRules)
      for (let i = 0; i < count; i++) if (units[i]!.hp > 0) followTiles(sim, units[i]!);
    if (sim.layout.areas.length === 0) return;
    for (const area of sim.layout.areas) {
      if (area.triggers.length === 0) continue;
      charge(sim, count / 64, areaListener(sim, area).origin.site);
      const isTimerDue = hasTimerDue(sim, area.triggers);
      for (let i = 0; i < count; i++) if (units[i]!.hp > 0) followArea(sim, units[i]!, area, isTimerDue);
    }
  },
  reground(sim) {
    // With the last tile that has rules gone, no tick would see that its units have left it.
    if (sim.terrain.hasRules) return;
    for (const unit of sim.world.units.filter(({ tile }) => tile)) followTiles(sim, unit);
  },
};
