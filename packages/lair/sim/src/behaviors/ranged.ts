import { attack, defineBehavior, distance, field, flee, pass } from '../plugins/index.ts';

/** Shoots from afar. */
export const ranged = defineBehavior({
  name: 'RANGED',
  description: 'Attacks the nearest enemy from afar, and backs off between shots when it comes close.',
  params: { keepAway: field.pixels({ default: 45, description: 'It backs off from an enemy this near.' }) },
  act(self, world, { keepAway }) {
    const enemy = world.nearestEnemy(self, Math.max(self.aggroRange, self.range));
    if (!enemy) return pass;
    return world.reloadOf(self) > 0 && distance(self, enemy) < keepAway ? flee(enemy) : attack(enemy);
  },
});
