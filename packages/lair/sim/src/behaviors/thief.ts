import { defineBehavior, distance, field, flee, hold, moveTo, pass } from '../plugins/index.ts';

/** Robs once and runs. */
export const thief = defineBehavior({
  name: 'THIEF',
  description:
    "Robs the Keeper once, by the gold rules' `steal`, then teleports away and flees for good. A hireling does not.",
  params: { escape: field.pixels({ default: 150, description: 'How far away it tries to teleport.' }) },
  act(self, world, { escape }, isDone) {
    if (self.side === 'keeper')
      return isDone ? pass : { ...hold, memory: true, changes: [{ do: 'log', text: 'log-loyal-thief' }] };
    const keeper = world.keeper();
    if (isDone) {
      const threat = world.nearestEnemy(self, self.aggroRange) ?? keeper;
      return threat ? flee(threat) : hold;
    }
    if (!keeper || distance(self, keeper) > self.aggroRange) return pass;
    if (distance(self, keeper) > self.range) return moveTo(keeper);
    if (world.purse === 0) return hold;
    return {
      ...flee(keeper),
      memory: true,
      state: 'fleeing',
      changes: [
        { do: 'steal-gold', amount: world.roll('steal') },
        { do: 'teleport', unit: self.id, ...world.randomFreePoint(keeper, escape) },
      ],
    };
  },
});
