import type { Path } from '../content.ts';
import type { Entry } from '../loaded.ts';
import type { Fault, FileName, Problem, Spot } from '../problems.ts';
import type { PackScope, Scope } from '../scope.ts';
import type { Shape } from '../shapes.ts';
import { BROKEN, quote, type Fields } from '../values.ts';
import { liveSteps, type Origin, type Step } from './origins.ts';

/** One entry of a content file: a definition, a patch or a removal. */
export interface Layer {
  file: FileName;
  /** Its key as written. */
  key: string;
  /** The full id, `*` or `#tag` that the key stands for. */
  id: string;
  action: Entry['action'];
  body: unknown;
}

/** A name that was written, to be checked once all definitions are known. */
export interface Mention {
  layer: Layer;
  /** From the file's root. */
  path: Path;
  /** The shape of a reference, of a formula whose names depend on other values, or of a field with a vocabulary. */
  shape: Shape;
  value: string;
  /** True for a word of the field's vocabulary. */
  isWord: boolean;
  /** True in `$remove`, which may name what does not exist. */
  isLoose: boolean;
  /** True for a name that is the key at `path`. */
  onKey: boolean;
}

/** Where a name was written. */
export const spotOf = ({ layer, path, onKey }: Mention): Spot => ({ file: layer.file, at: path, onKey });

/** An operator that did not suit what was there, and so did nothing. */
export interface Misfit {
  problem: Problem;
  layer: Layer;
  /** When traced, the writes that made what was there. */
  steps: Step[];
  /** True when it would have suited, but for an unrelated pack. It is then a conflict, not an error. */
  isExcused: boolean;
}

/** What merging found beside the value. */
export interface Notes {
  problems: Problem[];
  mentions: Mention[];
  misfits: Misfit[];
  /** Whether anything was set over, unset or removed. If not, a trace would find no wipes. */
  hasReplaced: boolean;
  /** Only when traced: each write that wiped out an earlier one. */
  wipes: { winner: Step; loser: Step }[];
}

type Merge = (base: unknown, written: unknown, shape: Shape, writing: Writing, origin?: Origin) => unknown;

/** The merging of one layer, in progress. */
export interface Writing {
  /** Those of `merge.ts`, by which lists and operators come back to it for their parts. */
  merge: Merge;
  replace: Merge;
  scope: Scope;
  pack: PackScope;
  layer: Layer;
  notes: Notes;
  /** The way from the file's root to the value at hand. */
  path: (string | number)[];
  /** True when what lies beneath is not known, so that only the text itself can be judged. */
  isBlind: boolean;
  /** Names of absent optional packs in the list item at hand. Undefined outside of any. */
  absent: string[] | undefined;
}

/** Empty notes. */
export const createNotes = (): Notes => ({
  problems: [],
  mentions: [],
  misfits: [],
  hasReplaced: false,
  wipes: [],
});

/** A layer's key. */
export const keyOf = (layer: Layer): Spot => ({ file: layer.file, at: [layer.key], onKey: true });

/** The value at hand, or one of its keys. */
export const here = ({ layer, path }: Writing, key?: string): Spot => ({
  file: layer.file,
  at: key === undefined ? [...path] : [...path, key],
  onKey: key !== undefined,
});

const MOST_PER_DEFINITION = 200;

/** Whether so much is wrong that reading on would only cost time. */
export const isHopeless = ({ notes }: Writing) => notes.problems.length >= MOST_PER_DEFINITION;

/** Reports a fault of the value at hand, or of one of its keys. */
export function refuse(writing: Writing, fault: Fault, key?: string): typeof BROKEN {
  const { problems } = writing.notes;
  const room = fault.severity === 'warning' ? MOST_PER_DEFINITION / 2 : MOST_PER_DEFINITION;
  if (problems.length < room) problems.push({ ...fault, spot: here(writing, key) });
  return BROKEN;
}

/** Reports an operator that does not suit what is there, for which another pack may be to blame. */
export function misfit(
  writing: Writing,
  origin: Origin | undefined,
  key: string,
  message: string,
  hint?: string,
) {
  const problem = { code: 'bad-operator', message, hint, spot: here(writing, key) };
  const steps = origin ? liveSteps(origin) : [];
  if (!writing.isBlind)
    writing.notes.misfits.push({ problem, layer: writing.layer, steps, isExcused: false });
  return BROKEN;
}

/** Only `$` and a letter make an operator, so that a legend may have `$` for a key. */
export const isOperator = (key: string) => key.charCodeAt(0) === 36 && /^\$\p{L}/u.test(key);

/** Whether an object is one of operators. */
export function hasOperator(written: Fields): boolean {
  for (const key in written) if (isOperator(key)) return true;
  return false;
}

/** How a message names the value at a path. */
export function nameAt(path: Path): string {
  const field = path.findLast((step) => typeof step === 'string' && !isOperator(step));
  return `${typeof path.at(-1) === 'number' ? 'An item of ' : ''}${quote(String(field))}`;
}
