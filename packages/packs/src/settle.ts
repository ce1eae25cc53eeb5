import { failuresAlone, firstFailure } from './cause.ts';
import type { Pack } from './packs/open.ts';
import { orderPacks } from './packs/order.ts';
import type { Problem } from './problems.ts';
import { proofreadPack, runRound, type Load, type Round } from './round.ts';

/** Leaving a pack out can change the order of the rest, so without a limit two packs could take turns for ever. */
const MOST_RETRIES = 8;

/** Leaves packs out until the rest merge with no error. `given` has the ids of packs that did not open, too. */
export function settle(
  packs: readonly Pack[],
  given: ReadonlySet<string>,
  load: Load,
): { round: Round; leftOut: Map<Pack, Problem[]> } {
  const failed = new Map<Pack, { problems: Problem[]; loadedAfter: Pack[] }>();
  for (let retries = 0; ;) {
    const { order, leftOut } = orderPacks(
      packs.filter((pack) => !failed.has(pack)),
      given,
    );
    const round = runRound(order, load);
    const failure = firstFailure(round, load);
    if (failure) {
      const { pack, problems } = failure;
      for (const other of failuresAlone(round, load))
        failed.set(other.pack, { problems: other.problems, loadedAfter: other.dependencies });
      failed.set(pack, { problems, loadedAfter: order.slice(0, order.indexOf(pack)) });
      continue;
    }
    // A pack that failed on top of one that was left out since may have done so only because that one is broken.
    const doubtful = [...failed].filter(([{ manifest }, { loadedAfter }]) =>
      loadedAfter.some((other) => failed.has(other) && !Object.hasOwn(manifest.requires, other.id)),
    );
    if (doubtful.length > 0 && retries++ < MOST_RETRIES) {
      for (const [pack] of doubtful) failed.delete(pack);
      continue;
    }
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
}
