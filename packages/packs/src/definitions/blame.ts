import type { Path } from '../content.ts';
import type { Finding } from '../kind.ts';
import { liveSteps, originAt, type Origin, type Step } from '../merge/origins.ts';
import { keyOf, type Layer, type Misfit } from '../merge/writing.ts';
import type { Problem, Spot } from '../problems.ts';
import type { Scope } from '../scope.ts';
import { equal, own } from '../values.ts';
import { trace, type Built } from './build.ts';
import { mayConflict, overwrites, voidedEdit } from './conflicts.ts';

interface Suspect {
  layer: Layer;
  spot: Spot;
}

const rankOf = (scope: Scope, { layer }: Suspect) => scope.packs.get(layer.file.pack)!.rank;

/** The suspect of the latest pack. Among that pack's, the first listed. */
const latest = (scope: Scope, suspects: Suspect[]) =>
  suspects.reduce((best, next) => (rankOf(scope, next) > rankOf(scope, best) ? next : best));

const author = ({ define }: Built): Suspect => ({ layer: define, spot: keyOf(define) });

/** The writes that made the value at a path what it is, or that left it unset; the last first. */
export function writesAt(root: Origin, path: Path): Step[] {
  const { origin, isExact } = originAt(root, path);
  if (isExact) return liveSteps(origin).reverse();
  return origin.steps
    .filter(({ operation, isWiped }) => !isWiped && !/^\$(?!replace)/.test(operation))
    .reverse();
}

/** Gives a finding to the latest pack that wrote any value involved in it, at the place where it did. */
export function blame(
  finding: Finding,
  built: Built,
  origin: Origin,
  find?: (kind?: string, id?: string) => Built | undefined,
): Problem {
  const { path, involves = [], ...wording } = finding;
  const { scope, kind: ownKind } = built.context;
  const fault = { ...wording, subject: JSON.stringify([ownKind, built.define.id, path, finding.code]) };
  const writes: Suspect[] = writesAt(origin, path);
  const direct = path.length === 0 ? [author(built), ...writes] : [...writes, author(built)];
  const involved = involves.flatMap(({ kind, id, path: otherPath }) => {
    const other = kind === undefined && id === undefined ? built : find?.(kind, id);
    return other ? writesAt(other === built ? origin : trace(other).origin, otherPath) : [];
  });
  const [shown, culprit] = [latest(scope, direct), latest(scope, [...direct, ...involved])];
  if (finding.code === 'missing-field') {
    const spot = keyOf(culprit.layer.file.pack === built.define.file.pack ? built.define : culprit.layer);
    return { ...fault, spot, related: path.length > 1 ? [shown.spot] : [] };
  }
  const related =
    culprit !== shown ? [shown.spot] : culprit.layer.id === built.define.id ? [] : [keyOf(built.define)];
  return { ...fault, spot: culprit.spot, related };
}

/** An operator that fails on a later pack's definition is that pack's error, so that a mod never takes down what it builds on. */
function blameMisfit({ problem, layer, steps }: Misfit, built: Built): Problem {
  const operator = { layer, spot: problem.spot };
  const culprit = latest(built.context.scope, [operator, ...steps.toReversed(), author(built)]);
  if (culprit === operator)
    return {
      ...problem,
      related: equal(own(problem.spot.at, 0), built.define.key) ? [] : [keyOf(built.define)],
    };
  return { ...problem, spot: culprit.spot, related: [problem.spot] };
}

const isInherited = ({ code, path }: Finding, { parent }: Built) =>
  parent?.findings.some((finding) => finding.code === code && equal(finding.path, path)) ?? false;

/** Everything that building a definition found, each problem with the pack that is to answer for it. */
export function problemsOf(built: Built): readonly Problem[] {
  if (built.findings.length + built.notes.misfits.length === 0 && !mayConflict(built))
    return built.notes.problems;
  const { origin, notes } = trace(built);
  return [
    ...built.notes.problems,
    ...notes.misfits.map((misfit, index) =>
      built.notes.misfits[index]?.isExcused ? voidedEdit(misfit, built) : blameMisfit(misfit, built),
    ),
    ...built.findings
      .filter((finding) => !isInherited(finding, built))
      .map((finding) => blame(finding, built, origin)),
    ...overwrites(notes.wipes, built),
  ];
}
