import { defineBehavior, distance, field, hold, moveTo, pass } from '../plugins/index.ts';

/** Sits on gold. */
export const greedy = defineBehavior({
  name: 'GREEDY',
  description: 'With no enemy near, walks to the nearest gold in its own chamber and guards it.',
  params: { guardDistance: field.pixels({ default: 12, description: 'How close to the gold it stands.' }) },
  act(self, world, { guardDistance }) {
    if (world.nearestEnemy(self, self.aggroRange)) return pass;
    const pile = world.nearestGold(self, { chamber: world.chamberOf(self) });
    if (!pile) return pass;
    return distance(self, pile) <= guardDistance ? hold : moveTo(pile);
  },
});
