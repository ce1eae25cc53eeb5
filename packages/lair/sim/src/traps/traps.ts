import { runEffects } from '../effects/running.ts';
import type { Point } from '../geometry.ts';
import { freePoint } from '../layouts/terrain.ts';
import { held, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { ticksOf } from '../time.ts';
import { boosted, definitionOf } from '../units/stats.ts';
import type { Trap, Unit } from '../world.ts';
import type { TrapDefinition } from './kinds.ts';

/** A lasting trap with no one in reach looks again after this many ticks. */
const WATCH_TICKS = 3;

/** Puts a trap on the floor. */
export function layTrap({ world }: Sim, definition: string, { x, y }: Point): Trap {
  const trap: Trap = { id: world.nextId++, definition, x, y, paid: 0, readyAt: 0, placement: '' };
  world.traps.push(trap);
  return trap;
}

/** How far a trap reaches, boosts included. */
export const radiusOf = (sim: Sim, { tags, radius }: TrapDefinition): number =>
  Math.max(0, boosted(sim, tags, 'radius', radius));

function isImmune(sim: Sim, unit: Unit, { oneTime, reachesFliers }: TrapDefinition): boolean {
  if (unit.flying && !reachesFliers) return true;
  const definition = definitionOf(sim, unit);
  return oneTime && 'ignoresOneTimeTraps' in definition && definition.ignoresOneTimeTraps;
}

/** Works a trap on whoever is in reach. Returns whether that used it up. */
function spring(sim: Sim, trap: Trap): boolean {
  const { world, crowd } = sim;
  const definition = held(sim, 'traps', trap.definition);
  const near = crowd[definition.affects]('keeper', trap, radiusOf(sim, definition));
  if (!definition.oneTime) trap.readyAt = world.time + WATCH_TICKS;
  if (near.length === 0) return false;
  const spares = (unit: Unit) => isImmune(sim, unit, definition);
  const victims = near.filter((unit) => !spares(unit));
  if (victims.length === 0) return false;

  const { tags, every, effects, oneTime } = definition;
  const cause = { key: `traps/${trap.definition}`, side: 'keeper' as const, unit: 0 };
  const origin = { cause, source: world.units[0], power: boosted(sim, tags, 'power', 1), spares };
  sim.events.push({ type: 'trap', trap: trap.id, definition: trap.definition, x: trap.x, y: trap.y });
  // An effect that finds its own targets runs once, however many units set the trap off.
  const own = effects.filter(({ to = 'other' }) => to === 'other');
  for (const [index, victim] of victims.entries())
    runEffects(sim, index === 0 ? effects : own, origin, trap, victim);
  trap.readyAt = world.time + ticksOf(Math.max(0, boosted(sim, tags, 'every', every)));
  return oneTime;
}

/** Traps work on the units that come near. */
export const traps: System = {
  tick(sim) {
    const { world } = sim;
    for (const trap of world.traps)
      if (world.time >= trap.readyAt && spring(sim, trap))
        world.traps = world.traps.filter((other) => other !== trap);
  },
  holders: (world) => world.traps.map((trap) => ['traps', trap]),
  reload({ world, terrain }) {
    for (const trap of world.traps) Object.assign(trap, freePoint(terrain, trap));
  },
};
