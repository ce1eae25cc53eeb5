import { asFields, asList, type Fields, type Starter } from '@lairsmith/editor/toolkit';

/** Each does something that can be seen at once, and shows how the rest is written. */
const RULE_STARTERS: Readonly<Record<string, Fields>> = {
  variables: { min: 0, hud: true },
  statuses: { seconds: 5, modifiers: [{ id: 'slow', stat: 'speed', mul: 0.5 }] },
  elements: { color: '#7fc24a' },
  actions: {
    cooldown: 10,
    aim: 'point',
    effects: [{ id: 'damage', use: 'DAMAGE', amount: 20, to: 'enemies', radius: 60 }],
  },
};

/** What Lair's new definitions need beyond their required fields. */
export const lairStarter: Starter = ({ name }, library, title) => {
  if (name === 'strings') return { text: { en: title } };
  if (name === 'tests') return { expect: { 'keeper.hp': { min: 1 } } };
  if (name !== 'campaigns') return RULE_STARTERS[name];
  const campaigns = library.usable('campaigns');
  const model = campaigns.findLast(({ value }) => value.repeatFrom === undefined) ?? campaigns.at(-1);
  const rooms = asList(model?.value.rooms)
    .slice(0, 1)
    .map((room) => ({ ...asFields(room), id: 'room-1' }));
  return { ...model?.value, description: undefined, repeatFrom: undefined, rooms };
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
