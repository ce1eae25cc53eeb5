import { bareName } from '@lairsmith/core';
import { stringAt, type JsonEdit, type Use, type Kind } from '@lairsmith/packs';
import type { FileRef } from '../workspace/storage.ts';
import { EditError, type Transaction } from '../workspace/transaction.ts';
import { textOf } from '../workspace/bytes.ts';
import { offsetOf } from '../workspace/positions.ts';
import { renameInFormula } from './formula-text.ts';
import type { Definition, Library } from './library.ts';
import { packOf } from './names.ts';
import { asFields, freeName, valueAt, type Fields } from './plain.ts';
import { childSchema, writtenSchema } from './schema.ts';
import { shorten } from './shorten.ts';
import { filesOfKind, idOfPack, manifestOf } from './source-files.ts';
import { homeFile, requireNamed, requireParsed } from './write.ts';

/** Maps and waves are long, so each gets a file of its own. */
const hasFileEach = ({ roles }: Kind) => (roles?.grid ?? roles?.waves) !== undefined;

/** Adds an entry to the open pack, as it is to be written. */
export function writeEntry(
  transaction: Transaction,
  library: Library,
  kind: string,
  name: string,
  value: unknown,
): void {
  requireParsed(library, kind);
  const own = { pack: library.pack.key, path: `${kind}/${name}.json` };
  transaction.edit(hasFileEach(library.kind(kind)) ? own : homeFile(library, kind), [
    { op: 'set', path: [name], value },
  ]);
  requireNamed(transaction, library, JSON.stringify(value));
}

/** Adds a definition to the open pack, from its finished value. */
export function create(
  transaction: Transaction,
  library: Library,
  kind: string,
  name: string,
  value: Fields,
): void {
  writeEntry(transaction, library, kind, name, shorten(library.kind(kind).schema, value, library));
}

/** Puts a file among the open pack's assets, under a name that is free there. Gives its path. */
export function addAsset(
  transaction: Transaction,
  { pack }: Library,
  name: string,
  like: string,
  bytes: Uint8Array,
): string {
  const pathOf = (stem: string) => `assets/${stem}${like.slice(like.lastIndexOf('.')).toLowerCase()}`;
  const taken = new Set([...pack.files.keys()].map((path) => path.toLowerCase()));
  const path = pathOf(freeName(name, (stem) => taken.has(pathOf(stem))));
  transaction.write({ pack: pack.key, path }, bytes);
  return path;
}

/** A pack names only its own files, so a copy of another pack's sprite or sound needs a copy of its file. */
function copyAssets(
  transaction: Transaction,
  library: Library,
  { kind, value }: Definition,
  name: string,
): Fields {
  const copies = Object.entries(value).flatMap(([key, asset]) => {
    if (typeof asset !== 'string' || childSchema(kind.schema, key)['x-role']?.is !== 'asset') return [];
    const bytes = library.packs.find((pack) => idOfPack(pack) === packOf(asset))?.files.get(bareName(asset));
    return bytes ? [[key, addAsset(transaction, library, name, asset, bytes)] as const] : [];
  });
  return Object.fromEntries(copies);
}

/** Adds a copy of a definition to the open pack. An own one is copied as written, operators and all. */
export function duplicate(
  transaction: Transaction,
  library: Library,
  source: Definition,
  name: string,
  title: string,
) {
  const { kind, value, own, isForeign } = source;
  if (isForeign)
    create(transaction, library, kind.name, name, {
      ...value,
      ...copyAssets(transaction, library, source, name),
      name: { en: title },
    });
  else writeEntry(transaction, library, kind.name, name, { ...asFields(own?.written), name: title });
}

/** Takes out the open pack's entry for a definition, and the file too if nothing else was in it. */
export function dropEntry(transaction: Transaction, library: Library, { own, kind }: Definition): void {
  requireParsed(library, kind.name);
  if (!own) return;
  transaction.edit(own.file, [{ op: 'remove', path: [own.key] }]);
  const left = transaction.bytes(own.file);
  if (left && textOf(left)?.trim() === '{}') transaction.delete(own.file);
}

/** Writes the open pack's whole patch to another pack's definition. */
export function writePatch(
  transaction: Transaction,
  library: Library,
  { own, id, kind }: Definition,
  value: Fields | null,
): void {
  requireParsed(library, kind.name);
  transaction.edit(own?.file ?? homeFile(library, kind.name), [{ op: 'set', path: [id], value }]);
  requireNamed(transaction, library, JSON.stringify(id));
}

/** Takes the former names of a definition out of `renamed`, where they would lead nowhere. */
function dropFormerNames(transaction: Transaction, library: Library, { kind, id }: Definition): void {
  const renamed = library.renamed(kind.name);
  const names = new Set([bareName(id)]);
  for (const name of names) for (const [old, next] of renamed) if (next === name) names.add(old);
  const edits = [...names]
    .slice(1)
    .map((old): JsonEdit => ({ op: 'remove', path: ['renamed', kind.name, old] }));
  if (edits.length > 0) transaction.edit(manifestOf(library.pack).file, edits);
}

/** Deletes one of the open pack's definitions, or writes the patch that removes another pack's. */
export function remove(transaction: Transaction, library: Library, definition: Definition): void {
  if (definition.isForeign) return writePatch(transaction, library, definition, null);
  dropEntry(transaction, library, definition);
  dropFormerNames(transaction, library, definition);
}

/** A file's text with a new name at one use: a whole string or key, or the lookups of a formula. */
function withUseRenamed(
  text: string,
  use: Use,
  { kind, id }: Definition,
  name: string,
  library: Library,
): string {
  const at = offsetOf(text, use) + 1;
  const old = [id, bareName(id)].find((written) => text.startsWith(`"${written}"`, at - 1));
  if (old) return text.slice(0, at + old.length - bareName(id).length) + name + text.slice(at + old.length);
  const found = stringAt(text, at);
  if (!found) return text;
  const { start, end, root, path } = found;
  const entry = valueAt(root, path.slice(0, 1));
  const schema = writtenSchema(library.kind(use.kind), entry, path.slice(1), library.plugins);
  const formula = renameInFormula(text.slice(start, end), schema, use.pack, { kind: kind.name, id, name });
  return text.slice(0, start) + formula + text.slice(end);
}

function renameUse(
  transaction: Transaction,
  file: FileRef,
  use: Use,
  definition: Definition,
  name: string,
  library: Library,
): void {
  const text = textOf(transaction.bytes(file) ?? new Uint8Array()) ?? '';
  const renamed = withUseRenamed(text, use, definition, name, library);
  if (renamed === text)
    throw new EditError(
      `${use.file}:${use.line} names ${definition.id} in a way that cannot be renamed here.`,
    );
  transaction.write(file, renamed);
}

/** Earlier renames must still lead to an id that is defined, from one that is not. */
function followInManifest(
  transaction: Transaction,
  library: Library,
  { kind, id }: Definition,
  name: string,
): void {
  const edits = [...library.renamed(kind.name)].flatMap(([old, next]): JsonEdit[] => {
    const path = ['renamed', kind.name, old];
    if (old === name) return [{ op: 'remove', path }];
    return next === bareName(id) ? [{ op: 'set', path, value: name }] : [];
  });
  if (edits.length > 0) transaction.edit(manifestOf(library.pack).file, edits);
}

/** Renames one of the open pack's definitions and every use of it. Packs that cannot be edited get `renamed`. */
export function rename(
  transaction: Transaction,
  library: Library,
  definition: Definition,
  name: string,
  uses: readonly Use[],
) {
  const { origin, id, kind } = definition;
  if (name === bareName(id)) return;
  const done = new Set<string>();
  // From the end of each file, so that the places before stay right.
  for (const use of uses.toSorted((a, b) => b.line - a.line || b.column - a.column)) {
    const place = [use.pack, use.file, use.line, use.column].join();
    const pack = library.packs.find((candidate) => idOfPack(candidate) === use.pack);
    if (!pack || done.has(place)) continue;
    done.add(place);
    if (!pack.readOnly)
      renameUse(transaction, { pack: pack.key, path: use.file }, use, definition, name, library);
    else
      transaction.edit(manifestOf(library.pack).file, [
        { op: 'set', path: ['renamed', kind.name, bareName(id)], value: name },
      ]);
  }
  followInManifest(transaction, library, definition, name);
  transaction.edit(origin.file, [{ op: 'rename', path: [origin.key], key: name }]);

  const moved = { ...origin.file, path: `${kind.name}/${name}.json` };
  const source = filesOfKind(library.pack, kind.name).find(
    ({ file }) => file.path === `${kind.name}/${bareName(id)}.json`,
  );
  const bytes = transaction.bytes(origin.file);
  const isAlone =
    source?.file.path === origin.file.path &&
    Object.keys(source.entries).filter((key) => key !== '$schema').length === 1;
  if (!bytes || !isAlone || transaction.bytes(moved)) return;
  transaction.write(moved, bytes);
  transaction.delete(origin.file);
}
