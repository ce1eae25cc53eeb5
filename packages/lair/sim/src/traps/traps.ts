import { charge } from '../budget.ts';
import { runEffects } from '../effects/running.ts';
import { boundedPoint } from '../formulas.ts';
import type { Point } from '../geometry.ts';
import type { Side } from '../plugins/values.ts';
import { raise } from '../raising.ts';
import { held, lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { isClearLine } from '../terrain/paths.ts';
import { freePoint, tileAt, WALL } from '../terrain/terrain.ts';
import { ticksOf } from '../time.ts';
import { limited } from '../units/choosing.ts';
import { trapOrigin } from '../units/origins.ts';
import { rollFor } from '../units/scope.ts';
import { definitionOf, trapNumber } from '../units/stats.ts';
import type { Trap, Unit } from '../world.ts';
import type { TrapDefinition } from './kinds.ts';
import { laidTraps } from './laid.ts';
import { newTrap } from './state.ts';

/** A lasting trap with no one in reach looks again after this many ticks. */
const WATCH_TICKS = 3;

/** A trap as an event holds it. Only one with triggers has any use for that. */
const copyFor = (sim: Sim, trap: Trap) =>
  held(sim, 'traps', trap.definition).triggers.length > 0 && { trap: structuredClone(trap) };

/** Puts a trap on the floor. */
export function layTrap(sim: Sim, definition: string, at: Point, side: Side = 'keeper'): Trap {
  const { world } = sim;
  const trap = Object.assign(newTrap(world.nextId++, definition, at, world.time), { side });
  world.traps = [...world.traps, trap];
  const copy = copyFor(sim, trap);
  if (copy) raise(sim, { on: 'spawn', ...copy });
  return trap;
}

const overlays = (sim: Sim, id = '') => lookUp(sim, 'traps', id)?.overlays === true;

/** The traps on the same tile as a point. */
const trapsAt = ({ world, terrain }: Sim, { x, y }: Point): Trap[] =>
  world.traps.filter((trap) => tileAt(terrain, trap.x, trap.y) === tileAt(terrain, x, y));

/** The trap that an aim means: the one that holds the square, or else the oldest that overlays it. */
function trapAt(sim: Sim, point: Point): Trap | undefined {
  const here = trapsAt(sim, point);
  return here.find(({ definition }) => !overlays(sim, definition)) ?? here[0];
}

/** Whether a trap of a definition may be laid on the tile of a point. One that overlays gives way only to its like. */
export const hasRoomForTrap = (sim: Sim, id: string | undefined, point: Point): boolean =>
  trapsAt(sim, point).every(
    ({ definition }) => definition !== id && (overlays(sim, id) || overlays(sim, definition)),
  );

/** Whether a trap of a definition passes over a unit. */
export function isSpared(sim: Sim, unit: Unit, { oneTime, reachesFliers }: TrapDefinition): boolean {
  if (unit.flying && !reachesFliers) return true;
  const definition = definitionOf(sim, unit);
  return oneTime && 'ignoresOneTimeTraps' in definition && definition.ignoresOneTimeTraps;
}

/** Works a trap on some units that are in reach. Returns whether that used it up. */
function spring(sim: Sim, trap: Trap, definition: TrapDefinition, near: Unit[]): boolean {
  const { world } = sim;
  const { effects, oneTime, needsSight, when = 1 } = definition;
  const spares = (unit: Unit) => isSpared(sim, unit, definition);
  if (near.every(spares)) return false;
  const origin = Object.assign(trapOrigin(sim, trap, 'effects'), { spares, targetIsReached: true });
  charge(sim, near.length, origin.site);
  const suits = (unit: Unit) =>
    !spares(unit) &&
    (!needsSight || isClearLine(sim.terrain, trap, unit, WALL)) &&
    rollFor(sim, origin.source, when, unit) !== 0;
  const victims = limited(sim, near.filter(suits), trap, definition);
  if (victims.length === 0) return false;

  sim.events.push({ type: 'trap', trap: trap.id, definition: trap.definition, x: trap.x, y: trap.y });
  raise(sim, { on: 'trap-sprung', other: victims[0]!.id, subject: origin.cause.key, ...copyFor(sim, trap) });
  // An effect that finds its own targets runs once, however many units set the trap off.
  runEffects(sim, effects, origin, trap, victims[0]);
  const own = victims.length > 1 ? effects.filter(({ to = 'other' }) => to === 'other') : [];
  for (let index = 1; index < victims.length; index++) runEffects(sim, own, origin, trap, victims[index]);
  trap.readyAt = world.time + ticksOf(trapNumber(sim, trap, 'every'));
  // One that has just turned into another is not used up.
  return oneTime && definition === held(sim, 'traps', trap.definition);
}

/** Traps work on the units that come near. */
export const traps: System = {
  tick(sim) {
    const { world, crowd } = sim;
    const laid = laidTraps(sim);
    const { list, definitions, radii } = laid;
    for (let index = 0; index < list.length; index++) {
      const trap = list[index]!;
      if (world.time < trap.readyAt) continue;
      // An earlier trap may have boosted this one, removed it or turned it into another.
      const isAsLaid = sim.laidTraps === laid && world.traps === list;
      if (!isAsLaid && !world.traps.includes(trap)) continue;
      const definition = isAsLaid ? definitions[index]! : held(sim, 'traps', trap.definition);
      if (!definition.oneTime) trap.readyAt = world.time + WATCH_TICKS;
      const { side } = trap;
      if (definition.affects === 'enemies' && crowd.of(side).length === world.units.length) continue;
      const radius =
        isAsLaid && trap.modifiers.length === 0 ? radii[index]! : trapNumber(sim, trap, 'radius');
      const { affects } = definition;
      const near = affects === 'all' ? crowd.near(trap, radius) : crowd[affects](side, trap, radius);
      if (near.length > 0 && spring(sim, trap, definition, near))
        world.traps = world.traps.filter((other) => other !== trap);
    }
  },
  changes: {
    'lay-trap'(sim, change, { cause }) {
      const at = freePoint(sim.terrain, boundedPoint(change));
      charge(sim, sim.world.traps.length / 4);
      if (lookUp(sim, 'traps', change.definition) && hasRoomForTrap(sim, change.definition, at))
        layTrap(sim, change.definition, at, change.side ?? cause.side);
    },
    'remove-trap'(sim, at, origin) {
      const { world } = sim;
      charge(sim, world.traps.length / 4);
      const id = (origin.trap ?? trapAt(sim, at))?.id;
      world.traps = world.traps.filter((trap) => trap.id !== id);
    },
    'transform-trap'(sim, { definition, ...at }, origin) {
      const { world } = sim;
      charge(sim, world.traps.length / 4);
      const trap = origin.trap ?? trapAt(sim, at);
      if (!trap || trap.definition === definition || !lookUp(sim, 'traps', definition)) return;
      Object.assign(trap, { definition, spent: [] });
      world.traps = [...world.traps];
      sim.events.push({ type: 'transform', id: trap.id, x: trap.x, y: trap.y });
    },
  },
  holders: (world) => world.traps.map((trap) => ['traps', trap]),
  reground({ world, terrain }) {
    for (const trap of world.traps) Object.assign(trap, freePoint(terrain, trap));
  },
};
