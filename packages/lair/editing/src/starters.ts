import { asFields, asList, type Starter } from '@lairsmith/editor/toolkit';

/** What Lair's new definitions need beyond their required fields. */
export const lairStarter: Starter = ({ name }, library, title) => {
  if (name === 'strings') return { text: { en: title } };
  if (name === 'tests') return { expect: { 'keeper.hp': { min: 1 } } };
  if (name !== 'campaigns') return undefined;
  const model = library.usable('campaigns').at(-1);
  const rooms = asList(model?.value.rooms)
    .slice(0, 1)
    .map((room) => ({ ...asFields(room), id: 'room-1' }));
  return { ...model?.value, description: undefined, rooms };
};

/** A behavior that works as it is. */
export const behaviorScript = (
  name: string,
) => `import { defineBehavior, field, flee, pass } from 'lairsmith/plugin';

export default defineBehavior({
  name: '${name}',
  description: 'Backs away from an enemy that comes too near.',
  params: {
    within: field.pixels({ default: 40, description: 'How near is too near.' }),
  },
  act(self, world, { within }) {
    const enemy = world.nearestEnemy(self, within);
    return enemy ? flee(enemy) : pass;
  },
});
`;
