import { defineEffect, distance, field } from '../plugins/index.ts';

/** Throws a unit back. */
export const knockback = defineEffect({
  name: 'KNOCKBACK',
  description: 'Throws a unit away from where the effect is, as far as walls allow.',
  params: { distance: field.number({ default: 40, unit: 'px', description: 'How far. Below 0, it pulls.' }) },
  apply({ target, at }, _, params) {
    const away = distance(at, target);
    const share = away > 0 ? Math.max(-1, params.distance / away) : 0;
    return [{ do: 'push', unit: target.id, x: (target.x - at.x) * share, y: (target.y - at.y) * share }];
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
