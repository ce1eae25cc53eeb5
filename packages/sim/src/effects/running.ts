import type { Point } from '../geometry.ts';
import { viewOf } from '../plugins/view.ts';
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
    const plugin = sim.registry.effect.get(use.use);
    if (!plugin) continue;
    if (use.radius && use.radius !== shown)
      sim.events.push({ type: 'blast', radius: (shown = use.radius), ...place });
    for (const target of targetsOf(sim, use, origin, place, other)) {
      if (origin.spares?.(target) || (use.chance !== undefined && fraction(sim.world) >= use.chance))
        continue;
      const context = { source: origin.source, target, at: place };
      applyChanges(sim, plugin.apply(context, viewOf(sim, origin.source, target), use), origin);
    }
  }
}

/** Runs the effects of an item, a reward or a route, as the Keeper's and on the Keeper. */
export function runKeeperEffects(sim: Sim, effects: readonly EffectUse[], key: string): void {
  const [source] = sim.world.units;
  runEffects(sim, effects, { cause: { key, side: source.side, unit: 0 }, source, power: 1 }, source);
}
