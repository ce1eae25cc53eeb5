import { length } from '../geometry.ts';
import { freePoint } from '../terrain/terrain.ts';
import type { System } from '../system.ts';
import type { Unit } from '../world.ts';
import { DISABLED, UNPLANNED } from './state.ts';
import { maskOf, slide } from './walking.ts';

/** Each unit makes room once in this many ticks. */
const PERIOD = 3;
/** In a dense heap, a few neighbors say well enough which way is out. */
const NEIGHBORS = 6;
/** The most that a unit is shoved at once, in pixels. */
const MOST_SHOVE = 2;

const standsFirm = ({ kind, intent, disabled }: Unit) =>
  kind === 'keepers' || disabled & DISABLED.move || intent.do === 'stand' || intent.by === 'none';

/** Keeps allies from stacking up on one spot, and units out of newly painted walls. */
export const spacing: System = {
  tick({ world, crowd, terrain }) {
    for (let i = world.time % PERIOD; i < world.units.length; i += PERIOD) {
      const unit = world.units[i] as Unit;
      if (standsFirm(unit) || crowd.of(unit.side).length < 2) continue;
      let x = 0;
      let y = 0;
      for (let index = 0, count = crowd.findNeighbors(unit, NEIGHBORS); index < count; index++) {
        const other = crowd.neighbors[index]!;
        if (other === unit || other.flying !== unit.flying) continue;
        const away = length(unit.x - other.x, unit.y - other.y);
        const overlap = (unit.size + other.size) / 2 - away;
        if (overlap <= 0) continue;
        // Two on the very same spot part in directions that their ids give.
        x += away > 0 ? ((unit.x - other.x) / away) * overlap : (unit.id % 3) - 0.9;
        y += away > 0 ? ((unit.y - other.y) / away) * overlap : (unit.id % 2) - 0.5;
      }
      if (x === 0 && y === 0) continue;
      const scale = Math.min(0.5, MOST_SHOVE / length(x, y));
      slide(terrain, unit, x * scale, y * scale);
    }
  },
  reground({ world, terrain }) {
    for (const unit of world.units) {
      Object.assign(unit, freePoint(terrain, unit, maskOf(unit)));
      unit.via = UNPLANNED;
    }
  },
};
