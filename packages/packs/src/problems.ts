import type { Diagnostic, Path, Place } from './content.ts';
import { lineAndColumn, spanAt, type TextFile } from './text/locate.ts';
import { equal } from './values.ts';

/** A pack's file, whatever it holds just now. */
export interface FileName {
  pack: string;
  name: string;
}

/** A pack's file as text. */
export type PackFile = FileName & TextFile;

/** Gives a file as one load read it. Entries name their file without its text, so that they outlive edits around them. */
export type FileFinder = (file: FileName) => PackFile;

/** A place whose line and column have not been looked for yet. */
export interface Spot {
  file: FileName | PackFile;
  /** A path through the file's JSON, or an offset in its text. */
  at: Path | number;
  onKey?: boolean;
}

/** What is wrong. A hint that takes a search is a function, so that only the reported ones pay for it. */
export interface Fault {
  severity?: 'error' | 'warning';
  code: string;
  message: string;
  hint?: string | (() => string | undefined);
  values?: Diagnostic['values'];
}

/** A diagnostic in the making. The pack of its file takes the blame. */
export interface Problem extends Fault {
  spot: Spot;
  related?: Spot[];
  /** The kinds whose definitions it was judged by: any pack that writes to them may be its true cause. */
  judgedBy?: readonly string[];
  /** For a fault of a merged value: which fault of which value, the same whoever wrote to that last. */
  subject?: string;
}

/** Whether it keeps a pack from loading. */
export const isError = (fault: Fault) => fault.severity !== 'warning';

/** The start of a file whose text is of no use. */
export const startOf = (pack: string, name: string): Spot & { file: PackFile } => ({
  file: { pack, name, text: '' },
  at: 0,
});

function locate({ file: named, at, onKey = false }: Spot, find: FileFinder) {
  const file = 'text' in named ? named : find(named);
  const { offset, length } = typeof at === 'number' ? { offset: at, length: 1 } : spanAt(file, at, onKey);
  return { place: { pack: file.pack, file: file.name, ...lineAndColumn(file, offset) }, length };
}

/** Finds a spot's line and column. */
export const placeOf = (spot: Spot, find: FileFinder): Place => locate(spot, find).place;

/** The same for two reports of one problem. */
export const identityOf = ({ spot, code, message }: Problem) =>
  JSON.stringify([spot.file.pack, spot.file.name, spot.at, code, message]);

const MOST_REPORTED = 1000;
const MOST_SEARCHED_HINTS = 100;
const MOST_RELATED = 50;

function toDiagnostic(problem: Problem, index: number, find: FileFinder): Diagnostic {
  const { severity = 'error', code, message, spot, related, values } = problem;
  const { place, length } = locate(spot, find);
  const hint =
    typeof problem.hint !== 'function' ? problem.hint : index < MOST_SEARCHED_HINTS && problem.hint();
  return {
    severity,
    code,
    message,
    ...place,
    length,
    ...(typeof spot.at !== 'number' && { path: spot.at }),
    ...(values && { values }),
    ...(hint && { hint }),
    ...(related?.length && { related: related.slice(0, MOST_RELATED).map((other) => placeOf(other, find)) }),
  };
}

const isSameSpot = (a: Spot, b: Spot) =>
  a.file.pack === b.file.pack && a.file.name === b.file.name && equal(a.at, b.at);
const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);
const byPlace = (a: Place, b: Place) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column;

function diagnosticsOfPack(problems: Problem[], find: FileFinder): Diagnostic[] {
  const errorsFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  const diagnostics = errorsFirst
    .slice(0, MOST_REPORTED)
    .map((problem, index) => toDiagnostic(problem, index, find))
    .sort(byPlace);
  const next = errorsFirst[MOST_REPORTED];
  if (next) {
    const message = `This pack has more problems than the ${MOST_REPORTED} shown.`;
    diagnostics.push({ severity: 'warning', code: 'more-problems', message, ...placeOf(next.spot, find) });
  }
  return diagnostics;
}

/** Places problems and reports each once, pack by pack in the order of their files. */
export function toDiagnostics(problems: Iterable<Problem>, find: FileFinder): Diagnostic[] {
  const byPack = new Map<string, Map<string, Problem>>();
  for (const problem of problems) {
    const unique = byPack.get(problem.spot.file.pack) ?? new Map<string, Problem>();
    // One written value can spoil many definitions, each with another result.
    const identity = identityOf(
      problem.code === 'invalid-value' && !problem.judgedBy ? { ...problem, message: '' } : problem,
    );
    const first = unique.get(identity);
    if (!first) unique.set(identity, { ...problem, related: [...(problem.related ?? [])] });
    else if (first.related!.length < MOST_RELATED)
      first.related!.push(
        ...(problem.related ?? [])
          .slice(0, MOST_RELATED)
          .filter((spot) => !first.related!.some((known) => isSameSpot(known, spot))),
      );
    byPack.set(problem.spot.file.pack, unique);
  }
  return [...byPack.values()].flatMap((unique) => diagnosticsOfPack([...unique.values()], find));
}
