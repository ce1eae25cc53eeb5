import type { Content, Diagnostic, PackSource, Path, Place } from './content.ts';
import type { Text } from './fields.ts';

/** What a pack's `pack.json` says. */
export interface Manifest {
  format: number;
  id: string;
  version: string;
  /** Its English name. */
  name: string;
  description?: string;
  /** The name and the description in every language that they are written in. */
  texts: { name: Text; description?: Text };
  authors?: string[];
  license?: string;
  tags?: string[];
  /** The path of a PNG in the pack. */
  picture?: string;
  requires: Record<string, string>;
  optional: Record<string, string>;
  incompatible: Record<string, string>;
  /** By kind, from an old id to the new one. Both are bare. */
  renamed: Record<string, Record<string, string>>;
}

/** A pack that loaded. */
export interface LoadedPack {
  id: string;
  version: string;
  manifest: Manifest;
  source: PackSource;
}

/** A pack that was left out. Without a readable manifest, its id is its source's label. */
export interface DroppedPack {
  id: string;
  source: PackSource;
  manifest?: Manifest;
}

/** One write to a value. */
export interface HistoryStep extends Place {
  /** The key under which it was written: a definition's own or a parent's full id, `*` or `#tag`. */
  via: string;
  /** `set`, `unset`, or the operators, such as `$add $mul`. */
  operation: string;
  /** What was written, with shorthands expanded. */
  value: unknown;
  /** The value after this step. */
  result: unknown;
}

/** A place that names a definition: in a field, as a parent (path `['extends']`) or as a patch's key (path `[]`). */
export interface Use extends Place {
  kind: string;
  /** The full id of the definition that holds it, or `*` or `#tag`. */
  id: string;
  path: Path;
}

/** One entry of a content file. */
export interface Entry extends Place {
  kind: string;
  /** A full id, `*` or `#tag`. */
  id: string;
  action: 'define' | 'template' | 'patch' | 'remove';
}

/** The outcome of loading packs together. */
export interface Loaded {
  /** In load order. */
  packs: readonly LoadedPack[];
  dropped: readonly DroppedPack[];
  content: Content;
  /** The bytes of each asset, by the `pack:path` that an asset field holds. */
  assets: ReadonlyMap<string, Uint8Array>;
  diagnostics: readonly Diagnostic[];
  /** Every write that shaped a value, oldest first. A default has none. */
  historyOf(kind: string, id: string, path: Path): HistoryStep[];
  /** Where a value was last written. An empty path gives the definition's id. */
  placeOf(kind: string, id: string, path: Path): Place | undefined;
  /** Every place that names a definition. */
  usesOf(kind: string, id: string): Use[];
  /** What a loaded pack defines, patches and removes. */
  entriesOf(pack: string): Entry[];
}
