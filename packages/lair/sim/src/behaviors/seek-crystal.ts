import { attackCrystal, defineBehavior, field, pass } from '../plugins/index.ts';

/** Goes for the crystal. A hero that does not list it has it right after MARCH. */
export const seekCrystal = defineBehavior({
  name: 'SEEK_CRYSTAL',
  description:
    'Goes for the nearest crystal, if its `targetCrystalChance` came off. A hero does this before its own list, unless that gives it another place.',
  params: { always: field.boolean({ default: false, description: 'It goes whatever was rolled.' }) },
  act(self, world, { always }) {
    const crystal =
      (always || world.seeksCrystal) &&
      (self.side === 'heroes' || self.side === 'wild') &&
      world.nearestCrystal(self);
    return crystal ? attackCrystal(crystal) : pass;
  },
});
