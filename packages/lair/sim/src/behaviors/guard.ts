import { defineBehavior, distance, field, moveTo, pass } from '../plugins/index.ts';

/** Keeps a hireling where the player put it. */
export const guard = defineBehavior({
  name: 'GUARD',
  description: 'Walks back to where it was placed.',
  params: { slack: field.pixels({ default: 10, description: 'How near to its post is near enough.' }) },
  act: (self, _, { slack }) => (distance(self, self.home) > slack ? moveTo(self.home) : pass),
});
