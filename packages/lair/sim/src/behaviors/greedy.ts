import { defineBehavior, distance, field, hold, moveTo, pass } from '../plugins/index.ts';

/** Sits on gold. */
export const greedy = defineBehavior({
  name: 'GREEDY',
  description: 'With no enemy near, walks to the nearest gold in its own chamber and guards it.',
  params: { guardDistance: field.pixels({ default: 12, description: 'How close to the gold it stands.' }) },
  act(self, world, { guardDistance }, hasTold) {
    if (world.nearestEnemy(self, self.aggroRange)) return pass;
    const pile = world.nearestGold(self, { chamber: world.chamberOf(self) });
    if (!pile) return pass;
    if (distance(self, pile) <= guardDistance) return hold;
    // To the player who placed it, a hireling that walks off looks broken unless the log says why.
    if (self.side !== 'keeper' || hasTold) return moveTo(pile);
    return { ...moveTo(pile), memory: true, changes: [{ do: 'log', text: 'log-greedy' }] };
  },
});
