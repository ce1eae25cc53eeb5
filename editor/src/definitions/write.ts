import type { JsonEdit, Path } from '@lairsmith/packs';
import type { FileRef } from '../workspace/storage.ts';
import { EditError, type Transaction } from '../workspace/transaction.ts';
import type { Definition, Library } from './library.ts';
import { packOf, shortId } from './names.ts';
import { asFields, asString, edited, type Fields } from './plain.ts';
import { rewrite } from './rewrite.ts';
import { dependenciesOf, filesOfKind, idOfPack, manifestOf } from './source-files.ts';

/** Edits to one definition's finished value. */
export interface DefinitionEdit {
  definition: Definition;
  edits: readonly JsonEdit[];
}

/** Refuses while a file that may hold a kind's definitions does not parse. */
export function requireParsed(library: Library, kind: string): void {
  const [broken] = library.brokenFiles(kind);
  if (broken) throw new EditError(`${broken.path} does not parse. Mend it in the text view first.`);
}

/** The open pack's file for new entries of a kind. */
export function homeFile(library: Library, kind: string): FileRef {
  const atRoot = filesOfKind(library.pack, kind).find(({ file }) => !file.path.includes('/'));
  return atRoot?.file ?? { pack: library.pack.key, path: `${kind}.json` };
}

/** Makes the open pack require each pack that some text names by a full id, where it does not yet. */
export function requireNamed(transaction: Transaction, library: Library, text: string): void {
  const declared = [library.packId, ...dependenciesOf(library.pack)];
  for (const pack of library.packs) {
    const id = idOfPack(pack);
    if (declared.includes(id) || ![`"`, `'`].some((quote) => text.includes(`${quote}${id}:`))) continue;
    if (dependenciesOf(pack).includes(library.packId)) {
      throw new EditError(
        `${id} depends on ${library.packId}. Switch to the pack ${id} to change what it defines.`,
      );
    }
    const version = asString(manifestOf(pack).entries.version);
    const value = version ? `^${version}` : '*';
    transaction.edit(manifestOf(library.pack).file, [{ op: 'set', path: ['requires', id], value }]);
  }
}

/** A patch that changes nothing is taken out, so that setting a value back leaves no trace. */
function entryEdits(definition: Definition, key: string, textEdits: JsonEdit[], written: Fields): JsonEdit[] {
  if (definition.isForeign && Object.keys(written).length === 0) return [{ op: 'remove', path: [key] }];
  if (!definition.own) return [{ op: 'set', path: [key], value: written }];
  return textEdits.map((edit) => ({ ...edit, path: [key, ...edit.path] }));
}

/** Writes changes into the open pack: in place for its own definitions, and as patches for other packs'. */
export function writeEdits(
  transaction: Transaction,
  library: Library,
  changes: readonly DefinitionEdit[],
): void {
  const byFile = new Map<string, JsonEdit[]>();
  const homes = new Map<string, string>();
  for (const { definition, edits } of changes) {
    const { id, own, kind } = definition;
    requireParsed(library, kind.name);
    if (definition.isRemoved) throw new EditError(`${id} is removed. Bring it back to edit it.`);
    const { textEdits, written } = rewrite(definition, edits, library);
    if (textEdits.length === 0) continue;
    if (!homes.has(kind.name)) homes.set(kind.name, homeFile(library, kind.name).path);
    const path = own?.file.path ?? homes.get(kind.name) ?? '';
    const pending = byFile.get(path) ?? [];
    byFile.set(path, pending);
    pending.push(...entryEdits(definition, own?.key ?? shortId(id, library.packId), textEdits, written));
  }
  for (const [path, edits] of byFile) transaction.edit({ pack: library.pack.key, path }, edits);
  const additions = [...byFile.values()].flat().filter((edit) => edit.op !== 'remove');
  requireNamed(transaction, library, JSON.stringify(additions));
}

/** Sets or takes out keys of the open pack's entry as they are written, such as `extends` or a field to reset. */
export function writeRaw(
  transaction: Transaction,
  library: Library,
  definition: Definition,
  path: Path,
  value?: unknown,
) {
  const { own, id, kind } = definition;
  requireParsed(library, kind.name);
  if (!own) return;
  const edit: JsonEdit = value === undefined ? { op: 'remove', path } : { op: 'set', path, value };
  const written = asFields(edited(own.written, [edit]));
  transaction.edit(own.file, entryEdits(definition, own.key, [edit], written));
  if (packOf(id) === library.packId) requireNamed(transaction, library, JSON.stringify(edit));
}
