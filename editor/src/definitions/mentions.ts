import { bareName } from '@lairsmith/core';
import { isScript, withParameters, type FieldSchema } from '@lairsmith/packs';
import { textOf } from '../workspace/bytes.ts';
import type { FileRef } from '../workspace/storage.ts';
import type { Transaction } from '../workspace/transaction.ts';
import type { Definition, Library } from './library.ts';
import { asList } from './plain.ts';
import { childSchema, kindsNamedBy } from './schema.ts';

/** A string in a script that is a definition's id. The loader cannot know of it. */
export interface Mention {
  file: FileRef;
  line: number;
  /** The whole line, for the user to judge by. */
  text: string;
  /** The offset just past the id. */
  end: number;
  /** It is the full id, and nothing of another kind has that id. */
  isSure: boolean;
}

/** Where the scripts of the packs that can be edited have a definition's id, or in its own pack its bare name. */
export function mentionsOf({ id, kind, origin }: Definition, library: Library): Mention[] {
  const isShared = library.kinds.some(({ name }) => name !== kind.name && library.get(name, id));
  const scripts = library.packs.flatMap(({ key, readOnly, files }) =>
    [...files].flatMap(([path, bytes]) =>
      !readOnly && isScript(path) ? { file: { pack: key, path }, source: textOf(bytes) ?? '' } : [],
    ),
  );
  return scripts.flatMap(({ file, source }) =>
    [...source.matchAll(/(['"`])([^\s'"`]+)\1/g)].flatMap(({ 2: written = '', index }) => {
      if (written !== id && (written !== bareName(id) || file.pack !== origin.file.pack)) return [];
      const line = source.slice(0, index).split('\n').length;
      const text = source.split('\n')[line - 1]?.trim() ?? '';
      return { file, line, text, end: index + 1 + written.length, isSure: written === id && !isShared };
    }),
  );
}

/** Gives mentions of a definition its new name. */
export function renameMentions(
  transaction: Transaction,
  { id }: Definition,
  name: string,
  mentions: readonly Mention[],
): void {
  for (const { file, end } of mentions.toSorted((a, b) => b.end - a.end)) {
    const source = textOf(transaction.bytes(file) ?? new Uint8Array()) ?? '';
    transaction.write(file, source.slice(0, end - bareName(id).length) + name + source.slice(end));
  }
}

function* referencesIn(
  schema: FieldSchema,
  value: unknown,
  kind: string,
  library: Library,
): Generator<string> {
  if (typeof value === 'string' && kindsNamedBy(schema).includes(kind)) yield value;
  if (typeof value !== 'object' || value === null) return;
  const whole = withParameters(schema, value, library.plugins);
  for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value))
    yield* referencesIn(childSchema(whole, key), item, kind, library);
}

/** The definitions that may pick one by a tag that it has. */
export function pickersOf({ kind, inGame }: Definition, library: Library): { by: Definition; tag: string }[] {
  const tags = asList(inGame.tags).map((tag) => `#${String(tag)}`);
  if (tags.length === 0) return [];
  return library.kinds
    .flatMap(({ name }) => library.usable(name))
    .flatMap((by) => {
      const named = [...referencesIn(by.kind.schema, by.inGame, kind.name, library)];
      return tags.filter((tag) => named.includes(tag)).map((tag) => ({ by, tag }));
    });
}
