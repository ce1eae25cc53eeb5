import { attack, defineBehavior, pass } from '../plugins/index.ts';

/** Picks on the weak. */
export const meleeAggressive = defineBehavior({
  name: 'MELEE_AGGRESSIVE',
  description: 'Hunts the enemy with the least health, anywhere.',
  params: {},
  act(self, world) {
    const prey = world.weakestEnemy(self);
    return prey ? attack(prey) : pass;
  },
});
