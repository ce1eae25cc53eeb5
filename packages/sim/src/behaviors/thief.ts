import { defineBehavior, distance, field, flee, hold, moveTo, pass } from '../plugins/index.ts';

/** Robs once and runs. */
export const thief = defineBehavior({
  name: 'THIEF',
  description: "Robs the Keeper once, by the gold rules' `steal`, then teleports away and flees for good.",
  params: { escape: field.pixels({ default: 150, description: 'How far away it tries to teleport.' }) },
  act(self, world, { escape }, hasRobbed) {
    const keeper = world.keeper();
    if (hasRobbed) {
      const threat = world.nearestEnemy(self, self.aggroRange) ?? keeper;
      return threat ? flee(threat) : hold;
    }
    if (!keeper || keeper.side === self.side || distance(self, keeper) > self.aggroRange) return pass;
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
