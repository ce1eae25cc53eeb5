import { attack, defineBehavior, pass } from '../plugins/index.ts';

/** Also what acts when no entry of a unit's list does. */
export const simple = defineBehavior({
  name: 'SIMPLE',
  description: 'Walks straight at the nearest enemy within its aggro range.',
  params: {},
  act(self, world) {
    const enemy = world.nearestEnemy(self, self.aggroRange);
    return enemy ? attack(enemy, 'line') : pass;
  },
});
