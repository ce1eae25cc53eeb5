import { blankValue, isNeeded, type Kind } from '@lairsmith/packs';
import type { Definition, Library } from './library.ts';
import { fullId } from './names.ts';
import { asFields, isSame, type Fields } from './plain.ts';
import { shorten } from './shorten.ts';
import { writeRaw } from './write.ts';
import type { Transaction } from '../workspace/transaction.ts';

/** What a new definition needs beyond the fields that its kind's declaration requires. */
export type Starter = (kind: Kind, library: Library, title: string) => Fields | undefined;

/** The finished value that a new definition starts as. It loads as it is, unless it needs a file. */
export function starter(kind: string, title: string, library: Library, starters: readonly Starter[]): Fields {
  const name = { en: title };
  // The name is given twice: to come first, and to win.
  return Object.assign(
    { name },
    asFields(blankValue(library.kind(kind).schema, library)),
    ...starters.map((extra) => extra(library.kind(kind), library, title)),
    { name },
  );
}

/** The fields that a definition still has as it started. Those that were made to go together count only together. */
function placeholdersOf(
  { kind, name, own }: Definition,
  library: Library,
  starters: readonly Starter[],
): string[] {
  const start = asFields(shorten(kind.schema, starter(kind.name, name, library, starters), library));
  const isUntouched = (key: string) => isSame(start[key], asFields(own?.written)[key]);
  const keys = Object.keys(start).filter((key) => key !== 'name');
  const isExtended = starters.some((extra) => extra(kind, library, name));
  return isExtended && !keys.every(isUntouched) ? [] : keys.filter(isUntouched);
}

/** Says what a definition extends. Its placeholders give way to a first parent, and with none it keeps what it needs. */
export function setParent(
  transaction: Transaction,
  library: Library,
  definition: Definition,
  parent: string | undefined,
  starters: readonly Starter[],
): void {
  const { kind, value, own } = definition;
  const written = asFields(own?.written);
  const inherited =
    parent === undefined ? {} : (library.get(kind.name, fullId(parent, library.packId))?.value ?? {});
  writeRaw(transaction, library, definition, ['extends'], parent);
  if (written.extends === undefined) {
    for (const key of placeholdersOf(definition, library, starters))
      if (inherited[key] !== undefined) writeRaw(transaction, library, definition, [key]);
  } else if (parent === undefined) {
    for (const [key, item] of Object.entries(asFields(shorten(kind.schema, value, library))))
      if (isNeeded(kind.schema, key) && written[key] === undefined)
        writeRaw(transaction, library, definition, [key], item);
  }
}
