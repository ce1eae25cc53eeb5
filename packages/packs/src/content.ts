/** Finished definitions: by kind, then by full id. Plain, frozen data. */
export type Content = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** A place in a pack's file. Lines and columns count from 1. */
export interface Place {
  pack: string;
  file: string;
  line: number;
  column: number;
}

/** A problem with a pack: where it is, what it is and how to mend it. */
export interface Diagnostic extends Place {
  severity: 'error' | 'warning';
  code: string;
  message: string;
  hint?: string;
  /** How many characters it covers. */
  length?: number;
  related?: Place[];
  /** The keys and indexes that lead to it from the root of its file, if that is JSON and could be read. */
  path?: Path;
  /** What its message speaks of, for a program that words it anew: such as the `pack` and `range` that are required. */
  values?: Readonly<Record<string, string | number>>;
}

/** A pack's files, wherever they came from. */
export interface PackSource {
  /** Names the pack in messages until its manifest is read: a folder's or a zip's name. */
  label: string;
  /** Bytes by path from the pack's root, with forward slashes. New bytes mean a changed file. */
  files: ReadonlyMap<string, Uint8Array>;
  /** What went wrong while reading it, such as a damaged archive. */
  problems?: readonly Pick<Diagnostic, 'code' | 'message' | 'hint' | 'file'>[];
}
