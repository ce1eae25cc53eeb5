import type { Point } from '../geometry.ts';
import { effects as family } from '../plugins/families.ts';
import type { Change } from '../plugins/values.ts';
import { fraction } from '../random.ts';
import type { Sim } from '../sim.ts';
import type { Unit } from '../world.ts';
import { applyChanges, type Origin } from './changes.ts';
import type { EffectUse } from './fields.ts';

function targetsOf(
  sim: Sim,
  { to = 'other', radius }: EffectUse,
  { source, cause }: Origin,
  at: Point,
  other?: Unit,
): Unit[] {
  if (to === 'other') return [other ?? source];
  if (to === 'self') return [source];
  if (to === 'keeper') return [sim.world.units[0]];
  return sim.crowd[to](cause.side, at, radius ?? Infinity);
}

/** What one effect asks for, on one unit. */
const changesOf = (sim: Sim, use: EffectUse, source: Unit, target: Unit, at: Point): Change[] =>
  sim.registry.call(family, use, { source, target, at }, { sim, self: source, target }) ?? [];

/** Runs a list of effects, each once for every unit that it reaches. */
export function runEffects(
  sim: Sim,
  effects: readonly EffectUse[],
  origin: Origin,
  at: Point,
  other?: Unit,
): void {
  const place = { x: at.x, y: at.y };
  let shown = 0;
  for (const use of effects) {
    if (use.radius && use.radius !== shown)
      sim.events.push({ type: 'blast', radius: (shown = use.radius), ...place });
    for (const target of targetsOf(sim, use, origin, place, other)) {
      if (origin.spares?.(target) || (use.chance !== undefined && fraction(sim.world) >= use.chance))
        continue;
      applyChanges(sim, changesOf(sim, use, origin.source, target, place), origin);
    }
  }
}

const keeperOrigin = ({ world: { units } }: Sim, key: string): Origin => ({
  cause: { key, side: units[0].side, unit: 0 },
  source: units[0],
  power: 1,
});

/** Runs the effects of an item, a reward or a route, as the Keeper's and on the Keeper. */
export function runKeeperEffects(sim: Sim, effects: readonly EffectUse[], key: string): void {
  runEffects(sim, effects, keeperOrigin(sim, key), sim.world.units[0]);
}

/** What `runKeeperEffects` would ask for if every chance came off. The World stays as it is, its dice included. */
export function previewKeeperEffects(sim: Sim, effects: readonly EffectUse[]): Change[] {
  const { random } = sim.world;
  const origin = keeperOrigin(sim, '');
  const { source } = origin;
  const changes = effects.flatMap((use) =>
    targetsOf(sim, use, origin, source).flatMap((target) => changesOf(sim, use, source, target, source)),
  );
  sim.world.random = random;
  return changes;
}
