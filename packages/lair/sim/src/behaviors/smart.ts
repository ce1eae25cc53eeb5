import { attack, defineBehavior, pass } from '../plugins/index.ts';

/** Finds its way round walls. */
export const smart = defineBehavior({
  name: 'SMART',
  description: 'Takes the shortest path to the nearest enemy within its aggro range.',
  params: {},
  act(self, world) {
    const enemy = world.nearestEnemy(self, self.aggroRange);
    return enemy ? attack(enemy) : pass;
  },
});
