import { defineBehavior, field, moveTo, pass } from '../plugins/index.ts';

/** Flutters about. */
export const erratic = defineBehavior({
  name: 'ERRATIC',
  description: 'Now and then darts off at random, instead of what it would have done.',
  params: {
    chance: field.chance({ default: 0.4, description: 'How likely it is to dart, each time it thinks.' }),
    reach: field.pixels({ default: 40, description: 'How far off it aims.' }),
  },
  act(self, world, { chance, reach }) {
    if (world.random(1000) >= chance * 1000) return pass;
    const offset = () => world.random(2 * reach + 1) - reach;
    return moveTo({ x: self.x + offset(), y: self.y + offset() }, 'line');
  },
});
