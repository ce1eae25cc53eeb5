import { blankValue } from '../definitions/blank.ts';
import { kindNamed, type Library } from '../definitions/library.ts';
import { asFields, asList, type Fields } from '../definitions/plain.ts';
import { blankLayout } from '../layouts/sheet.ts';

/** What a new definition needs beyond the fields that its kind's declaration requires. */
const EXTRAS: Record<string, (library: Library, title: string) => Fields> = {
  layouts: blankLayout,
  strings: (_, title) => ({ text: { en: title } }),
  tests: () => ({ expect: { 'keeper.hp': { min: 1 } } }),
  sounds: () => ({ tones: [{ pitch: 440 }] }),
  campaigns(library) {
    const model = library.usable('campaigns').at(-1);
    const rooms = asList(model?.value.rooms)
      .slice(0, 1)
      .map((room) => ({ ...asFields(room), id: 'room-1' }));
    return { ...model?.value, description: undefined, rooms };
  },
};

/** The finished value that a new definition starts as. It loads as it is, unless it needs a file. */
export function starter(kind: string, title: string, library: Library): Fields {
  const name = { en: title };
  // The name is given twice: to come first, and to win.
  return Object.assign(
    { name },
    asFields(blankValue(kindNamed(kind).schema, library)),
    EXTRAS[kind]?.(library, title),
    { name },
  );
}
