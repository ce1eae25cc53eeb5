import type { Path } from '../content.ts';
import { keyOf, type Layer, type Misfit, type Notes } from '../merge/writing.ts';
import type { Problem, Spot } from '../problems.ts';
import { areStrangers, dependsOn } from '../scope.ts';
import { formatPath } from '../values.ts';
import { patchesOn, type Built } from './build.ts';

/** The warning that one pack's work undoes another's. */
export const conflict = (winner: Spot, loser: Spot, message: string): Problem => ({
  severity: 'warning',
  code: 'conflict',
  message,
  hint: `If that is meant, name "${loser.file.pack}" under "optional" in the pack.json of "${winner.file.pack}".`,
  values: { pack: loser.file.pack },
  spot: winner,
  related: [loser],
});

function fieldAt({ at }: Spot, layer: Layer, kind: string): string {
  const field = formatPath((at as Path).slice(1).filter((step) => !String(step).startsWith('$')));
  return `${field ? `"${field}" of ` : ''}${kind}/${layer.id}`;
}

/** Whether a definition lost a value, and has a layer that comes after one by a pack which its own does not depend on. */
export function mayConflict({ define, patches, notes, context: { scope, wildcards } }: Built): boolean {
  if (!notes.hasReplaced || patches.length + wildcards.length === 0) return false;
  const earlier = new Set<string>();
  for (const { file } of [define, ...patches, ...wildcards]) {
    for (const other of earlier) if (other !== file.pack && !dependsOn(scope, file.pack, other)) return true;
    earlier.add(file.pack);
  }
  return false;
}

/** A warning for each write that wiped out the work of a pack which its own does not depend on. */
export function* overwrites(wipes: Notes['wipes'], built: Built): Generator<Problem> {
  const { scope, kind, wildcards } = built.context;
  // What a child overrides is still there in its parent.
  const ownLayers = new Set([built.define, ...built.patches, ...wildcards]);
  for (const { winner, loser } of wipes.toReversed()) {
    const [pack, other] = [winner.layer.file.pack, loser.layer.file.pack];
    if (!ownLayers.has(loser.layer) || pack === other || dependsOn(scope, pack, other)) continue;
    const verb = winner.operation === '$remove' ? 'removes' : 'overwrites';
    const message = `"${pack}" ${verb} what "${other}" wrote to ${fieldAt(winner.spot, winner.layer, kind)}.`;
    // Only the author of the dependent pack knows of both, so the warning is theirs.
    yield dependsOn(scope, other, pack)
      ? {
          ...conflict(loser.spot, winner.spot, message),
          hint: 'Patches of "*" and of tags come after all others. To have the last word, write this in a patch of a tag.',
        }
      : conflict(winner.spot, loser.spot, message);
  }
}

/** The warning for an operator that does nothing, because an unrelated pack took away what it works on. */
export function voidedEdit({ problem, layer, steps }: Misfit, built: Built): Problem {
  const { scope, kind } = built.context;
  const isStranger = ({ file }: Layer) => areStrangers(scope, file.pack, layer.file.pack);
  const taker =
    steps.findLast((step) => isStranger(step.layer))?.spot ?? keyOf(patchesOn(built).find(isStranger)!);
  return {
    ...conflict(
      problem.spot,
      taker,
      `This patch of ${fieldAt(problem.spot, layer, kind)} does nothing, because "${taker.file.pack}" took away what it changes.`,
    ),
    hint: undefined,
  };
}
