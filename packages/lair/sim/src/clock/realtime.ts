import { clamp, type Point } from '../geometry.ts';
import { bump } from '../layouts/bumping.ts';
import { freePoint } from '../terrain/terrain.ts';
import { intent } from '../units/intent.ts';
import type { Intent } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';
import { UNPLANNED } from '../units/state.ts';
import { maskOf } from '../units/walking.ts';
import type { Clock } from './clock.ts';

function steer({ world }: Sim, { x, y }: Point, wanted: Intent): undefined {
  world.room.heading = { x: clamp(x, -1, 1), y: clamp(y, -1, 1) };
  world.units[0].intent = wanted;
  world.units[0].via = UNPLANNED;
}

const STILL = { x: 0, y: 0 };

/** Time never waits. */
export const realtime: Clock = {
  isRunning: () => true,
  commands: {
    move: (sim, heading) => steer(sim, heading, intent('hold')),
    wait: (sim) => steer(sim, STILL, intent('hold')),
    moveTo(sim, point) {
      if (bump(sim, point)) return steer(sim, STILL, intent('hold'));
      const { x, y } = freePoint(sim.terrain, point, maskOf(sim.world.units[0]));
      return steer(sim, STILL, intent('move', x, y));
    },
  },
  reload({ world }) {
    const [keeper] = world.units;
    if (keeper.intent.by === 'none') keeper.intent = intent('hold');
  },
};
