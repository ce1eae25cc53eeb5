import { isFields, kindOfFile, parseJson, type DraftPack } from '@lairsmith/packs';
import { textOf } from '../workspace/bytes.ts';
import { fileId, type FileRef } from '../workspace/storage.ts';
import type { Pack } from '../workspace/workspace.ts';
import { asFields, asString, type Fields } from './plain.ts';

/** A JSON file as the visual views read it. While it is `broken`, `entries` are the last that parsed. */
export interface SourceFile {
  file: FileRef;
  entries: Fields;
  broken: boolean;
}

const parsed = new WeakMap<Uint8Array, Fields | undefined>();
const lastParsed = new Map<string, Fields>();

/** Parses a JSON file, once for the same bytes. */
export function readSource(pack: Pack, path: string, bytes: Uint8Array): SourceFile {
  const file = { pack: pack.key, path };
  if (!parsed.has(bytes)) {
    const text = textOf(bytes);
    const result = text === undefined ? undefined : parseJson(text);
    const value = result?.ok ? (result.value ?? {}) : undefined;
    parsed.set(bytes, isFields(value) ? value : undefined);
  }
  const entries = parsed.get(bytes);
  if (entries && !pack.isTrial) lastParsed.set(fileId(file), entries);
  return { file, entries: entries ?? lastParsed.get(fileId(file)) ?? {}, broken: !entries };
}

const sorted = new WeakMap<Pack, Map<string, [string, Uint8Array][]>>();

/** Those of a pack's files that pass a test, which is run once under its name. */
function filesFor(pack: Pack, name: string, test: (path: string) => unknown): [string, Uint8Array][] {
  const known = sorted.get(pack) ?? new Map<string, [string, Uint8Array][]>();
  if (!known.has(name))
    sorted.set(
      pack,
      known.set(
        name,
        [...pack.files].filter(([path]) => test(path)),
      ),
    );
  return known.get(name)!;
}

/** A pack's files of one kind. */
export const filesOfKind = (pack: Pack, kind: string): SourceFile[] =>
  filesFor(pack, kind, (path) => kindOfFile(path, [{ name: kind }])).map((file) => readSource(pack, ...file));

/** Whether a path is that of a pack's manifest. */
export const isManifest = (path: string): boolean => path.toLowerCase() === 'pack.json';

/** A pack's manifest. */
export function manifestOf(pack: Pack): SourceFile {
  const [path, bytes] = filesFor(pack, 'pack.json', isManifest)[0] ?? ['pack.json'];
  return bytes
    ? readSource(pack, path, bytes)
    : { file: { pack: pack.key, path }, entries: {}, broken: true };
}

/** A pack's id, or its label while it has none. */
export const idOfPack = (pack: Pack): string => asString(manifestOf(pack).entries.id) ?? pack.label;

/** The ids of the packs that a pack may name. */
export function dependenciesOf(pack: Pack): string[] {
  const { requires, optional } = manifestOf(pack).entries;
  return Object.keys({ ...asFields(requires), ...asFields(optional) });
}

/** A pack's files of one kind and its manifest, whatever is wrong with them, for the loader to draft from. */
export function draftPackOf(pack: Pack, kind: string): Omit<DraftPack, 'isLeftOut'> {
  const { requires, optional, renamed } = manifestOf(pack).entries;
  const manifest = { requires: asFields(requires), optional: asFields(optional), renamed: asFields(renamed) };
  const files = filesOfKind(pack, kind).map(({ file, entries }) => ({ name: file.path, value: entries }));
  return {
    manifest: { id: idOfPack(pack), ...manifest } as DraftPack['manifest'],
    assets: [...pack.files.keys()],
    files: files.sort((a, b) => (a.name < b.name ? -1 : 1)),
  };
}
