import { asFields, asList, type Definition, type Library } from '@lairsmith/editor/toolkit';

/** The layout and the waves that are being tried together. */
export interface Pairing {
  layout?: string;
  waves?: string;
}

const isAmong = ({ id, inGame }: Definition, references: unknown) =>
  asList(references).some(
    (one) => one === id || asList(inGame.tags).some((tag) => one === `#${String(tag)}`),
  );

/** The layouts that a set of waves is played in. A set that nothing plays yet is taken to be for its own pack's. */
export function layoutsFor(set: Definition, library: Library, played: Pairing): Definition[] {
  const rooms = library
    .usable('campaigns')
    .flatMap(({ inGame }) => asList(inGame.rooms).map(asFields))
    .filter(({ waves }) => isAmong(set, waves));
  const all = library.usable('layouts');
  if (rooms.length > 0) return all.filter((layout) => rooms.some(({ layouts }) => isAmong(layout, layouts)));
  if (played.waves === set.id) return all.filter(({ id }) => id === played.layout);
  return all.filter(({ isForeign }) => !isForeign && !set.isForeign);
}
