import type { Path } from '../content.ts';
import type { Spot } from '../problems.ts';
import { equal, own } from '../values.ts';
import type { Layer, Writing } from './writing.ts';

/** One write to a value. */
export interface Step {
  layer: Layer;
  spot: Spot;
  /** `set`, `unset`, `$replace`, other operators, or `create` for the first write into an object. */
  operation: string;
  value: unknown;
  result: unknown;
  isWiped: boolean;
}

/** Where a value and its parts came from. Merging keeps one only when asked. */
export interface Origin {
  steps: Step[];
  parts: Map<string | number, Origin>;
}

/** The origin of a value that nothing has written. */
export const createOrigin = (): Origin => ({ steps: [], parts: new Map() });

/** The origin of a key or an item, made if need be. */
export function partOf(origin: Origin, key: string | number): Origin {
  const part = origin.parts.get(key) ?? createOrigin();
  origin.parts.set(key, part);
  return part;
}

/** Notes a write that builds on what was there. */
export function record(
  origin: Origin,
  writing: Writing,
  write: Pick<Step, 'operation' | 'value' | 'result'>,
): Step {
  const { layer, path } = writing;
  const step = { ...write, layer, spot: { file: layer.file, at: [...path] }, isWiped: false };
  origin.steps.push(step);
  return step;
}

const isPlain = ({ operation }: Step) =>
  operation === 'set' || operation === 'unset' || operation === '$replace';

function wipe(origin: Origin, before: unknown, after: unknown, onWipe: (loser: Step) => void): void {
  for (const step of origin.steps) {
    if (step.isWiped || step.operation === 'create') continue;
    if (isPlain(step) && (equal(before, after) || equal(step.result, after))) continue;
    step.isWiped = true;
    onWipe(step);
  }
  for (const [key, part] of origin.parts) wipe(part, own(before, key), own(after, key), onWipe);
}

/** Notes a write that takes the place of what was there. `fresh` holds the origins of its parts. */
export function overwrite(
  origin: Origin,
  writing: Writing,
  { operation, before, after, fresh }: { operation: string; before: unknown; after: unknown; fresh: Origin },
): void {
  const losers: Step[] = [];
  // The whole comes before its parts, and speaks for those that the same layer wrote.
  wipe(
    origin,
    before,
    after,
    (loser) => losers.some(({ layer }) => layer === loser.layer) || losers.push(loser),
  );
  const winner = record(origin, writing, { operation, value: after ?? null, result: after });
  origin.parts = fresh.parts;
  for (const loser of losers) writing.notes.wipes.push({ winner, loser });
}

/** Notes that a list's item was taken out, with all that was written to it. */
export function discard(origin: Origin, writing: Writing, value: unknown): void {
  overwrite(origin, writing, {
    operation: '$remove',
    before: value,
    after: undefined,
    fresh: createOrigin(),
  });
}

/** The origin at a path, or that of the nearest value around it when nothing wrote there. */
export function originAt(root: Origin, path: Path): { origin: Origin; isExact: boolean } {
  let origin = root;
  for (const key of path) {
    const part = origin.parts.get(key);
    if (!part) return { origin, isExact: false };
    origin = part;
  }
  return { origin, isExact: true };
}

/** The writes that still count in a value and its parts, the value's own last. */
export function liveSteps(origin: Origin, steps: Step[] = []): Step[] {
  for (const part of origin.parts.values()) liveSteps(part, steps);
  for (const step of origin.steps) if (!step.isWiped) steps.push(step);
  return steps;
}
