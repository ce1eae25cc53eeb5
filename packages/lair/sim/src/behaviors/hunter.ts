import { attack, defineBehavior, pass } from '../plugins/index.ts';

/** Keeps an invader on the move when nothing is near. */
export const hunter = defineBehavior({
  name: 'HUNTER',
  description: 'Hunts the Keeper, anywhere.',
  params: {},
  act(self, world) {
    const keeper = world.keeper();
    return keeper && keeper.side !== self.side ? attack(keeper) : pass;
  },
});
