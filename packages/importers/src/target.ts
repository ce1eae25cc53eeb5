import type { LoadedGame } from '@lairsmith/core';
import {
  decodeText,
  encodeText,
  editJson,
  isFields,
  parseJson,
  type Diagnostic,
  type JsonEdit,
  type PackSource,
  type Path,
} from '@lairsmith/packs';

/** The pack that is imported into or exported from, and the game that it loaded in. */
export interface Target {
  game: LoadedGame;
  pack: string;
  /** Loads other packs for the same game. */
  load(sources: readonly PackSource[]): Promise<LoadedGame>;
}

/** A definition or a patch, as its file has it. */
export interface Written {
  /** The full id, `*` or `#tag`. */
  id: string;
  file: string;
  key: string;
  value: Record<string, unknown>;
}

/** Edits, by the file that they are for. */
export type Edits = Map<string, JsonEdit[]>;

/** The pack's files. */
export const sourceOf = ({ game, pack }: Target) =>
  game.packs.find(({ id }) => id === pack)?.source as PackSource;

/** The full id that a key of the pack's files stands for. */
export const fullId = ({ pack }: Target, key: string): string =>
  /^[*#]|:/.test(key) ? key : `${pack}:${key}`;

/** All that the pack writes of a kind, but for removals. */
export function writtenOf(target: Target, kind: string): Written[] {
  const entries = target.game.entriesOf(target.pack).filter((entry) => entry.kind === kind);
  return [...new Set(entries.map(({ file }) => file))].flatMap((file) => {
    const parsed = parseJson(decodeText(sourceOf(target).files.get(file) ?? new Uint8Array()));
    const written = parsed.ok && isFields(parsed.value) ? Object.entries(parsed.value) : [];
    return written.flatMap(([key, value]) =>
      isFields(value) ? { id: fullId(target, key), file, key, value } : [],
    );
  });
}

/** The pack's file of a name, in whatever letter case it has it. */
export const fileNamed = (target: Target, name: string): string =>
  [...sourceOf(target).files.keys()].find((file) => file.toLowerCase() === name) ?? name;

/** Adds an edit to a file's list. */
export function addEdit(edits: Edits, file: string, path: Path, value: unknown): void {
  const list = edits.get(file) ?? [];
  edits.set(file, list);
  list.push(value === undefined ? { op: 'remove', path } : { op: 'set', path, value });
}

/** An error that edits would bring, and the path of the value that it is at. */
export type Fault = Diagnostic & { path: Path };

/** Makes edits on copies of the files and loads the result, so that nothing broken is ever written. */
export async function tryEdits(
  target: Target,
  edits: Edits,
  assets: ReadonlyMap<string, Uint8Array> = new Map(),
): Promise<{ files: Map<string, Uint8Array>; faults: Fault[]; game: LoadedGame }> {
  const source = sourceOf(target);
  const files = new Map(assets);
  for (const [file, list] of edits) {
    const bytes = source.files.get(file) ?? new Uint8Array();
    const [before, after] = [decodeText(bytes), editJson(decodeText(bytes), list)];
    if (after !== before) files.set(file, encodeText(after, bytes));
  }
  const edited = { ...source, files: new Map([...source.files, ...files]) };
  const game = await target.load(
    target.game.packs.map((pack) => (pack.source === source ? edited : pack.source)),
  );
  const faults = game.diagnostics
    .filter(({ severity }) => severity === 'error')
    .map((diagnostic) => ({ ...diagnostic, path: diagnostic.path ?? [] }));
  return { files, faults, game };
}

/** A fault's message with its hint. */
export const wordsOf = ({ message, hint }: Diagnostic): string => (hint ? `${message} ${hint}` : message);
