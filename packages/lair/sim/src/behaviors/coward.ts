import { defineBehavior, field, flee, pass } from '../plugins/index.ts';

/** Runs when hurt. */
export const coward = defineBehavior({
  name: 'COWARD',
  description: 'When badly hurt, runs from the nearest enemy within its aggro range.',
  params: {
    below: field.chance({ default: 0.3, description: 'It runs at this share of its health, or less.' }),
  },
  act(self, world, { below }) {
    const enemy = self.hp <= self.maxHp * below && world.nearestEnemy(self, self.aggroRange);
    return enemy ? flee(enemy) : pass;
  },
});
