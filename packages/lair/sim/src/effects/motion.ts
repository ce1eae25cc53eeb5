import { defineEffect, distance, field, type Point } from '../plugins/index.ts';

const opposite = (point: Point, center: Point) => ({ x: 2 * center.x - point.x, y: 2 * center.y - point.y });
const below = ({ x, y }: Point) => ({ x, y: y + 1 });

/** Throws a unit back. */
export const knockback = defineEffect({
  name: 'KNOCKBACK',
  description: 'Throws a unit away from where the effect is, as far as walls allow.',
  params: { distance: field.number({ default: 40, unit: 'px', description: 'How far. Below 0, it pulls.' }) },
  apply({ source, target, at }, _, params) {
    // A unit on the very spot has no way out of it, and goes away from the source, or else back where it came from.
    const origins = params.distance > 0 ? [at, source, opposite(target.home, target), below(target)] : [at];
    const from = origins.find((point) => distance(point, target) > 0);
    if (!from) return [];
    const share = Math.max(-1, params.distance / distance(from, target));
    return [{ do: 'push', unit: target.id, x: (target.x - from.x) * share, y: (target.y - from.y) * share }];
  },
});

/** Sends a unit elsewhere. */
export const teleport = defineEffect({
  name: 'TELEPORT',
  description: 'Sends a unit to a random place that it could have walked to.',
  params: { atLeast: field.pixels({ default: 100, description: 'How far away, where the layout allows.' }) },
  apply: ({ target }, world, { atLeast }) => [
    { do: 'teleport', unit: target.id, ...world.randomFreePoint(target, atLeast) },
  ],
});
