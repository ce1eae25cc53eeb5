import { charge, stopAt } from '../budget.ts';
import type { Point } from '../geometry.ts';
import type { Origin, Site } from '../origin.ts';
import { effects as family } from '../plugins/families.ts';
import type { Change } from '../plugins/values.ts';
import { fraction } from '../random.ts';
import type { Sim } from '../sim.ts';
import { centerOf } from '../terrain/terrain.ts';
import { keeperOrigin } from '../units/origins.ts';
import { rollFor } from '../units/scope.ts';
import type { Unit } from '../world.ts';
import { applyChanges } from './changes.ts';
import type { EffectUse } from './fields.ts';
import {
  placeOf,
  sharedOf,
  squaresReached,
  targetOf,
  trapsReached,
  unitsReached,
  type Occasion,
} from './reach.ts';

/** Effects may run others, as GIVE does an item's, no deeper than this. */
const DEEPEST = 32;

/** Changes that name a unit without doing anything to it. */
const ABOUT_A_UNIT = ['set', 'signal', 'dialog', 'shoot'];

const isOnUnit = (change: Change, { id }: Unit) =>
  'unit' in change && change.unit === id && !ABOUT_A_UNIT.includes(change.do);

/** The element or the status that an effect names, which a view colors its blast by. */
function natureOf(use: EffectUse): { element?: string; status?: string } {
  const { element, status } = use as Record<string, unknown>;
  return typeof element === 'string' ? { element } : typeof status === 'string' ? { status } : {};
}

/** Calls back with what each effect asks for, on each unit, trap or square that it reaches. */
function forEachAsk(
  sim: Sim,
  effects: readonly EffectUse[],
  occasion: Occasion,
  isReal: boolean,
  visit: (changes: Change[], index: number, target: Unit) => void,
): void {
  const { origin, other } = occasion;
  const { source } = origin;
  const outer = sim.origin;
  sim.origin = origin;
  if (++sim.nesting > DEEPEST)
    stopAt(sim, origin.site, `Effects here run others, more than ${DEEPEST} deep.`);
  let shown = 0;
  for (let index = 0; index < effects.length; index++) {
    const use = effects[index]!;
    const shared = sharedOf(sim, use);
    const { to = 'other', radius, chance, limit } = shared;
    const center = placeOf(sim, shared, occasion);
    const isOnFloor = to === 'traps' || to === 'tiles';
    if (isReal && radius && radius !== shown && limit === undefined && !isOnFloor)
      sim.events.push({ type: 'blast', radius: (shown = radius), ...natureOf(use), ...center });
    const ask = (target: Unit, at: Point, spot: Point, trap?: number) => {
      const meant = targetOf(shared, target, occasion);
      if (isReal && chance !== undefined && fraction(sim.world) >= rollFor(sim, source, chance, meant))
        return;
      const asker = { sim, self: source, target: origin.targetIsReached ? target : meant };
      const changes = sim.registry.call(family, use, { source, target, at, spot, trap }, asker) ?? [];
      // At a trap or a square, `target` only stands in for the unit that every effect is handed.
      visit(isOnFloor ? changes.filter((change) => !isOnUnit(change, target)) : changes, index, target);
    };
    if (to === 'traps')
      for (const trap of trapsReached(sim, shared, center, occasion)) {
        const at = { x: trap.x, y: trap.y };
        sim.origin = { ...origin, trap };
        ask(other ?? source, at, at, trap.id);
        sim.origin = origin;
      }
    else if (to === 'tiles')
      for (const square of squaresReached(sim, shared, center, occasion)) {
        const at = centerOf(sim.terrain, square);
        sim.origin = { ...origin, square };
        ask(other ?? source, at, at);
        sim.origin = origin;
      }
    else
      for (const unit of unitsReached(sim, shared, center, occasion))
        ask(unit, center, to === 'other' && !other ? center : unit);
  }
  sim.nesting--;
  sim.origin = outer;
}

/** Runs a list of effects, each once for every unit that it reaches. `reached` gets those units, for each. */
export function runEffects(
  sim: Sim,
  effects: readonly EffectUse[],
  origin: Origin,
  { x, y }: Point,
  other?: Unit,
  reached?: Unit[][],
): void {
  forEachAsk(sim, effects, { origin, at: { x, y }, other }, true, (changes, index, target) => {
    reached?.[index]!.push(target);
    applyChanges(sim, changes, sim.origin!);
  });
}

/** What `runEffects` would ask for if every chance came off. The World stays as it is, its dice included. */
export function previewEffects(
  sim: Sim,
  effects: readonly EffectUse[],
  origin: Origin,
  at: Point,
  other?: Unit,
): Change[] {
  const { steps, nesting, origin: outer } = sim;
  const { random } = sim.world;
  // What a view or a bot asks between two ticks has a budget of its own.
  const isBetweenTicks = !sim.isTicking;
  if (isBetweenTicks) sim.steps = 0;
  const all: Change[] = [];
  try {
    forEachAsk(sim, effects, { origin, at, other }, false, (changes) => {
      charge(sim, changes.length);
      all.push(...changes);
    });
  } finally {
    sim.world.random = random;
    Object.assign(sim, { nesting, origin: outer }, isBetweenTicks && { steps });
  }
  return all;
}

/** Runs the effects of an item, a reward or a route, as the Keeper's and on the Keeper. */
export function runKeeperEffects(sim: Sim, effects: readonly EffectUse[], site: Site): void {
  runEffects(sim, effects, keeperOrigin(sim, site), sim.world.units[0]);
}
