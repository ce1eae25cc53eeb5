import type { Refusal } from '../events.ts';
import { bump } from '../layouts/bumping.ts';
import { raise } from '../raising.ts';
import { nextTile } from '../terrain/paths.ts';
import { centerOf, flagsAt, freePoint, tileAt } from '../terrain/terrain.ts';
import { intent } from '../units/intent.ts';
import type { Sim } from '../sim.ts';
import { DISABLED } from '../units/state.ts';
import { maskOf } from '../units/walking.ts';
import type { Clock } from './clock.ts';

/** Starts a turn in which the Keeper steps by so many tiles. A step at an enemy or a tile that feels it is spent on that. */
function takeTurn(sim: Sim, dx: number, dy: number): Refusal | undefined {
  const { world, terrain, campaign, crowd } = sim;
  if (world.room.turnTicks > 0) return 'not-now';
  const [keeper] = world.units;
  const from = centerOf(terrain, tileAt(terrain, keeper.x, keeper.y));
  const to = { x: from.x + dx * terrain.tileSize, y: from.y + dy * terrain.tileSize };
  if ((dx !== 0 || dy !== 0) && bump(sim, to)) return takeTurn(sim, 0, 0);
  if (
    (flagsAt(terrain, to.x, to.y) | flagsAt(terrain, from.x, to.y) | flagsAt(terrain, to.x, from.y)) &
    maskOf(keeper)
  )
    return 'blocked';
  const tile = tileAt(terrain, to.x, to.y);
  const foe = crowd
    .enemies('keeper', to, terrain.tileSize)
    .find(({ x, y }) => tileAt(terrain, x, y) === tile);
  const { x, y } = foe || keeper.disabled & DISABLED.move ? from : to;
  // `none` keeps the Keeper's own walking out of it: this clock carries it the whole tile.
  keeper.intent = intent('move', x, y, dx !== 0 || dy !== 0 ? (foe?.id ?? 0) : 0, 'none');
  world.room.turnTicks = campaign.clock.ticksPerTurn;
  raise(sim, { on: 'turn', amount: ++world.run.turns });
  return undefined;
}

/** One command, then a fixed number of ticks; then the world waits. */
export const turns: Clock = {
  isRunning: (world) => world.room.turnTicks > 0,
  spendTurn: (sim) => void takeTurn(sim, 0, 0),
  tick({ world, terrain }) {
    const [keeper] = world.units;
    const left = world.room.turnTicks--;
    if (keeper.intent.do !== 'move') return;
    const { x, y } = keeper.intent;
    const step =
      left === 1 ? { x, y } : { x: keeper.x + (x - keeper.x) / left, y: keeper.y + (y - keeper.y) / left };
    Object.assign(keeper, freePoint(terrain, step, maskOf(keeper)));
  },
  commands: {
    move: (sim, { x, y }) => (x === 0 && y === 0 ? undefined : takeTurn(sim, Math.sign(x), Math.sign(y))),
    wait: (sim) => takeTurn(sim, 0, 0),
    moveTo(sim, point) {
      const { terrain, world } = sim;
      const [keeper] = world.units;
      if (world.room.turnTicks === 0 && bump(sim, point)) return takeTurn(sim, 0, 0);
      const goal = freePoint(terrain, point, maskOf(keeper));
      const here = tileAt(terrain, keeper.x, keeper.y);
      const next = nextTile(terrain, here, tileAt(terrain, goal.x, goal.y), maskOf(keeper));
      if (next < 0) return 'blocked';
      const [from, to] = [centerOf(terrain, here), centerOf(terrain, next)];
      return takeTurn(sim, Math.sign(to.x - from.x), Math.sign(to.y - from.y));
    },
  },
  reload({ world }) {
    world.room.heading = { x: 0, y: 0 };
  },
};
