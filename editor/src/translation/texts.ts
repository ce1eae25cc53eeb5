import { placeholdersIn } from '@lairsmith/core';
import type { TextRow } from '@lairsmith/importers';
import {
  isFields,
  patchTargetOf,
  withParameters,
  type FieldSchema,
  type JsonEdit,
  type Path,
} from '@lairsmith/packs';
import type { Definition, Library } from '../definitions/library.ts';
import { fullId, packOf, wordsIn } from '../definitions/names.ts';
import { asFields, asString, isSame, valueAt } from '../definitions/plain.ts';
import { childSchema } from '../definitions/schema.ts';
import { dependenciesOf, idOfPack } from '../definitions/source-files.ts';
import { writeEdits } from '../definitions/write.ts';
import { EditError, type Transaction } from '../workspace/transaction.ts';
import { SOURCE } from './languages.ts';

/** One text, and where it is in its definition's finished value. */
export interface Text extends TextRow {
  key: string;
  path: Path;
}

/** New words for a text, by language. Empty ones take the language out. */
export interface TextChange {
  row: Text;
  words: Readonly<Record<string, string>>;
}

/** A patch field holds its texts as they were written, where a plain string is English. */
const wordsAt = (value: unknown): Record<string, string> =>
  typeof value === 'string'
    ? { [SOURCE]: value }
    : Object.fromEntries(
        Object.entries(asFields(value)).flatMap(([tag, one]) =>
          typeof one === 'string' ? [[tag, one]] : [],
        ),
      );

function textsIn({ kind, id, value: whole }: Definition, library: Library): Text[] {
  const found: Text[] = [];
  const visit = (declared: FieldSchema, value: unknown, path: Path, names: Path): void => {
    const schema = patchTargetOf(declared)?.schema ?? declared;
    if (schema['x-role']?.is === 'text') {
      const [words, field] = [wordsAt(value), names.join('.')];
      if (Object.values(words).some(Boolean))
        found.push({ kind: kind.name, id, field, words, path, key: `${kind.name} ${id} ${field}` });
    } else if (Array.isArray(value) && schema.items) {
      // An item goes by its id where it has one, so that a sheet still fits after the list is reordered.
      const ids = value.map((item) => asString(valueAt(item, ['id'])));
      for (const [at, item] of value.entries()) {
        const name = ids[at] !== undefined && ids.indexOf(ids[at]) === at ? ids[at] : at + 1;
        visit(schema.items, item, [...path, at], [...names, name]);
      }
    } else if (isFields(value)) {
      const shape = withParameters(schema, value, library.plugins);
      for (const [key, item] of Object.entries(value))
        visit(childSchema(shape, key), item, [...path, key], [...names, key]);
    }
  };
  visit(kind.schema, whole, [], []);
  return found;
}

/** Whether a definition has a text from its parent. It is then translated there, for all its children. */
function isInherited({ kind, origin, value }: Definition, { path }: Text, library: Library): boolean {
  const written = asFields(origin.written);
  const parent = library.get(kind.name, fullId(asString(written.extends) ?? '', origin.pack));
  return (
    valueAt(written, path.slice(0, 1)) === undefined &&
    isSame(valueAt(parent?.value, path), valueAt(value, path))
  );
}

const listed = new WeakMap<Library, Text[]>();

/** Every text of every kind that the open pack can change: not those of the packs that depend on it. */
export function textsOf(library: Library): Text[] {
  const dependents = new Set([library.packId]);
  for (const id of dependents)
    for (const pack of library.packs) if (dependenciesOf(pack).includes(id)) dependents.add(idOfPack(pack));
  dependents.delete(library.packId);
  const own = (definition: Definition | undefined) =>
    !definition || definition.isRemoved || dependents.has(packOf(definition.id))
      ? []
      : textsIn(definition, library).filter((text) => !isInherited(definition, text, library));
  const texts =
    listed.get(library) ??
    library.kinds.flatMap(({ name }) => library.ids(name).flatMap((id) => own(library.get(name, id))));
  listed.set(library, texts);
  return texts;
}

/** The languages that some texts have, English first. */
export const languagesIn = (texts: readonly Text[]): string[] => [
  ...new Set([SOURCE, ...[...new Set(texts.flatMap(({ words }) => Object.keys(words)))].toSorted()]),
];

const bracedIn = (words?: string) => new Set(placeholdersIn(words).map((name) => `{${name}}`));

/** In words, how a translation's placeholders differ from the original's, if they do. */
export function placeholderWarning(words: Text['words'], language: string): string | undefined {
  if (!words[language]) return undefined;
  const [wanted, found] = [bracedIn(wordsIn(words)), bracedIn(words[language])];
  const without = (some: Set<string>, others: Set<string>) =>
    [...some].filter((one) => !others.has(one)).join(', ');
  const [lacking, extra] = [without(wanted, found), without(found, wanted)];
  const faults = [lacking && `lacks ${lacking}`, extra && `has ${extra}, which the original does not`];
  return lacking || extra ? `${language} ${faults.filter(Boolean).join(', and ')}.` : undefined;
}

/** Writes new words into the open pack. For another pack's text, that is a patch of those languages alone. */
export function writeTexts(transaction: Transaction, library: Library, changes: readonly TextChange[]): void {
  const edits = new Map<Definition, JsonEdit[]>();
  for (const { row, words } of changes) {
    const definition = library.get(row.kind, row.id);
    const before = valueAt(definition?.value, row.path);
    if (!definition || before === undefined) throw new EditError(`${row.id} no longer has this text.`);
    if (words[SOURCE] === '' && wordsAt(before)[SOURCE])
      throw new EditError('The others fall back on English, so it cannot be empty.');
    const value = Object.fromEntries(
      Object.entries({ ...wordsAt(before), ...words }).filter(([tag]) => words[tag] !== ''),
    );
    if (isSame(value, {})) throw new EditError('A text needs at least one language.');
    edits.set(definition, [...(edits.get(definition) ?? []), { op: 'set', path: row.path, value }]);
  }
  writeEdits(
    transaction,
    library,
    [...edits].map(([definition, list]) => ({ definition, edits: list })),
  );
}
