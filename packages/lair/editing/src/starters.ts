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
