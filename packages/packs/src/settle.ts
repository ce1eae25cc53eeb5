import { keyOf } from './merge/writing.ts';
import type { Pack } from './packs/open.ts';
import { orderPacks } from './packs/order.ts';
import { identityOf, isError, type Problem } from './problems.ts';
import { proofreadPack, runRound, type Load, type Round } from './round.ts';

/** A pack that failed, and why. */
interface Failure {
  pack: Pack;
  problems: Problem[];
}

const ownedBy = (pack: Pack, problems: readonly Problem[]) =>
  problems.filter(({ spot }) => spot.file.pack === pack.id);

/**
 * A check can fail through a value that it did not list as involved. So before a pack answers for one, the
 * later packs are added one by one, and the first with which it fails answers instead.
 */
function laterCause(suspect: Pack, errors: Problem[], round: Round, load: Load): Failure | undefined {
  const { order, tables } = round;
  const next = order.indexOf(suspect) + 1;
  if (next === order.length || errors.some(({ judgedBy }) => !judgedBy)) return undefined;
  const identities = new Set(errors.map(identityOf));
  const failsWith = (count: number) =>
    count === order.length ||
    runRound(order.slice(0, count), load).problems.some((problem) => identities.has(identityOf(problem)));
  let count = next;
  while (!failsWith(count)) count++;
  if (count === next) return undefined;
  const pack = order[count - 1]!;
  const problems = ownedBy(pack, round.problems);
  if (problems.some(isError)) return { pack, problems };
  const moved = errors.map((error): Problem => {
    const layers = error.judgedBy!.flatMap((kind) =>
      [...tables.get(kind)!.files.values()].flatMap((file) => file.layers),
    );
    const written = layers.filter(({ file }) => file.pack === pack.id);
    const layer = written.find(({ action }) => action === 'patch' || action === 'remove') ?? written[0];
    const spot = layer ? keyOf(layer) : { file: pack.manifestFile, at: ['id'] };
    return {
      ...error,
      message: `This pack breaks "${suspect.id}". ${error.message}`,
      spot,
      related: [error.spot],
    };
  });
  return { pack, problems: [...problems, ...moved] };
}

/** Only the earliest pack with an error is sure to be at fault: the errors of later ones may follow from its. */
function firstFailure(round: Round, load: Load): Failure | undefined {
  const failing = new Set(round.problems.filter(isError).map(({ spot }) => spot.file.pack));
  const pack = round.order.find(({ id }) => failing.has(id));
  if (!pack) return undefined;
  const problems = ownedBy(pack, round.problems);
  return laterCause(pack, problems.filter(isError), round, load) ?? { pack, problems };
}

const MOST_RETRIALS = 3;

/** Leaves packs out until the rest merge with no error. `given` has the ids of packs that did not open, too. */
export function settle(
  packs: readonly Pack[],
  given: ReadonlySet<string>,
  load: Load,
): { round: Round; leftOut: Map<Pack, Problem[]> } {
  const failed = new Map<Pack, { problems: Problem[]; loadedAfter: Pack[] }>();
  const retrials = new Map<Pack, number>();
  for (;;) {
    const { order, leftOut } = orderPacks(
      packs.filter((pack) => !failed.has(pack)),
      given,
    );
    const round = runRound(order, load);
    const failure = firstFailure(round, load);
    if (!failure) {
      for (const [pack, problems] of leftOut)
        leftOut.set(pack, [...problems, ...proofreadPack(pack, order, load)]);
      // A pack that is left out overwrites nothing.
      for (const [pack, { problems }] of failed)
        leftOut.set(
          pack,
          problems.filter(({ code }) => code !== 'conflict'),
        );
      return { round, leftOut };
    }
    // A pack that failed on top of this one may have done so only because this one is broken.
    for (const [pack, { loadedAfter }] of failed) {
      const count = retrials.get(pack) ?? 0;
      if (
        !loadedAfter.includes(failure.pack) ||
        count >= MOST_RETRIALS ||
        Object.hasOwn(pack.manifest.requires, failure.pack.id)
      )
        continue;
      retrials.set(pack, count + 1);
      failed.delete(pack);
    }
    failed.set(failure.pack, {
      problems: failure.problems,
      loadedAfter: order.slice(0, order.indexOf(failure.pack)),
    });
  }
}
