import { blankValue } from '../definitions/blank.ts';
import { kindNamed, type Definition, type Library } from '../definitions/library.ts';
import { fullId } from '../definitions/names.ts';
import { asFields, asList, isSame, type Fields } from '../definitions/plain.ts';
import { isNeeded } from '../definitions/schema.ts';
import { shorten } from '../definitions/shorten.ts';
import { writeRaw } from '../definitions/write.ts';
import { blankLayout } from '../layouts/sheet.ts';
import type { Transaction } from '../workspace/transaction.ts';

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

/** The fields that a definition still has as it started. Those that were made to go together count only together. */
function placeholdersOf({ kind, name, own }: Definition, library: Library): string[] {
  const start = asFields(shorten(kind.schema, starter(kind.name, name, library), library));
  const isUntouched = (key: string) => isSame(start[key], asFields(own?.written)[key]);
  const keys = Object.keys(start).filter((key) => key !== 'name');
  return kind.name in EXTRAS && !keys.every(isUntouched) ? [] : keys.filter(isUntouched);
}

/** Says what a definition extends. Its placeholders give way to a first parent, and with none it keeps what it needs. */
export function setParent(
  transaction: Transaction,
  library: Library,
  definition: Definition,
  parent: string | undefined,
): void {
  const { kind, value, own } = definition;
  const written = asFields(own?.written);
  const inherited =
    parent === undefined ? {} : (library.get(kind.name, fullId(parent, library.packId))?.value ?? {});
  writeRaw(transaction, library, definition, ['extends'], parent);
  if (written.extends === undefined) {
    for (const key of placeholdersOf(definition, library))
      if (inherited[key] !== undefined) writeRaw(transaction, library, definition, [key]);
  } else if (parent === undefined) {
    for (const [key, item] of Object.entries(asFields(shorten(kind.schema, value, library))))
      if (isNeeded(kind.schema, key) && written[key] === undefined)
        writeRaw(transaction, library, definition, [key], item);
  }
}
