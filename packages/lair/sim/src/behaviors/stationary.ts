import { attack, defineBehavior, stand } from '../plugins/index.ts';

/** A turret. */
export const stationary = defineBehavior({
  name: 'STATIONARY',
  description: 'Never moves, and attacks the nearest enemy in range.',
  params: {},
  act(self, world) {
    const enemy = world.nearestEnemy(self, self.range);
    return enemy ? attack(enemy, 'none') : stand;
  },
});
