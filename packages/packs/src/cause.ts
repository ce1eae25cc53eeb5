import { keyOf } from './merge/writing.ts';
import type { Pack } from './packs/open.ts';
import { identityOf, isError, type Problem } from './problems.ts';
import { runRound, type Load, type Round } from './round.ts';
import { dependsOn } from './scope.ts';
import { sameItems } from './values.ts';

/** A pack that failed, and why. */
export interface Failure {
  pack: Pack;
  problems: Problem[];
}

const ownedBy = (pack: Pack, problems: readonly Problem[]) =>
  problems.filter(({ spot }) => spot.file.pack === pack.id);

const failingIn = ({ problems }: Round) =>
  new Set(problems.filter(isError).map(({ spot }) => spot.file.pack));

const subjectOf = (problem: Problem) => problem.subject ?? identityOf(problem);

/** A count above `good` and up to `bad` that fails while the one below it does not. It tries `guess` first. */
function firstFailing(good: number, bad: number, guess: number, fails: (count: number) => boolean): number {
  const guesses = [guess, guess - 1];
  while (bad - good > 1) {
    const count = guesses.shift() ?? (good + bad) >> 1;
    if (count <= good || count >= bad) continue;
    if (fails(count)) bad = count;
    else good = count;
  }
  return bad;
}

/** An error as that of a pack which caused it through a value that the check did not list as involved. */
function moveTo(pack: Pack, error: Problem, { tables }: Round): Problem {
  const written = (error.judgedBy ?? [])
    .flatMap((kind) => [...tables.get(kind)!.files.values()].flatMap((file) => file.layers))
    .filter(({ file }) => file.pack === pack.id);
  const layer = written.find(({ action }) => action === 'patch' || action === 'remove') ?? written[0];
  return {
    ...error,
    message: `This pack breaks "${error.spot.file.pack}". ${error.message}`,
    spot: layer ? keyOf(layer) : { file: pack.manifestFile, at: ['id'] },
    related: [error.spot],
  };
}

/**
 * An error in a merged value is first put down to the last pack that wrote to it, which may only have built on
 * a value that was wrong already. The cause is the pack that makes the error appear when packs are added in order.
 */
function causeOf(suspect: Pack, round: Round, load: Load): Failure {
  const { order } = round;
  const problems = ownedBy(suspect, round.problems);
  const errors = problems.filter(isError);
  // A fault in its own text leaves it out whatever else is so.
  if (errors.some(({ subject, judgedBy }) => !subject && !judgedBy)) return { pack: suspect, problems };

  const subjects = new Set(errors.map(subjectOf));
  const rounds = new Map([[order.length, round]]);
  const roundOf = (count: number) =>
    rounds.set(count, rounds.get(count) ?? runRound(order.slice(0, count), load)).get(count)!;
  const errorsWith = (count: number) =>
    roundOf(count).problems.filter((problem) => isError(problem) && subjects.has(subjectOf(problem)));
  const count = firstFailing(0, order.length, order.indexOf(suspect) + 1, (n) => errorsWith(n).length > 0);

  const pack = order[count - 1]!;
  const own = ownedBy(pack, roundOf(count).problems);
  if (own.some(isError)) return { pack, problems: own };
  return {
    pack,
    problems: [...own, ...errorsWith(count).map((error) => moveTo(pack, error, roundOf(count)))],
  };
}

/** Only the earliest pack with an error is sure to be at fault: the errors of later ones may follow from its. */
export function firstFailure(round: Round, load: Load): Failure | undefined {
  const failing = failingIn(round);
  const suspect = round.order.find(({ id }) => failing.has(id));
  return suspect && causeOf(suspect, round, load);
}

const errorsIn = (problems: readonly Problem[]) =>
  [...new Set(problems.filter(isError).map(identityOf))].sort();

/**
 * The packs after the first failing one that have the very same errors with nothing but their dependencies.
 * They can go together, so that a long list is not merged again for each.
 */
export function failuresAlone(round: Round, load: Load): (Failure & { dependencies: Pack[] })[] {
  const failing = failingIn(round);
  const [, ...suspects] = round.order.filter(({ id }) => failing.has(id));
  return suspects.flatMap((pack) => {
    const needed = round.order.filter(({ id }) => id === pack.id || dependsOn(round.scope, pack.id, id));
    const dependencies = needed.filter((other) => other !== pack);
    if (dependencies.some(({ id }) => failing.has(id))) return [];
    const problems = ownedBy(pack, round.problems);
    const isSure = sameItems(errorsIn(problems), errorsIn(runRound(needed, load).problems));
    return isSure ? { pack, problems, dependencies } : [];
  });
}
