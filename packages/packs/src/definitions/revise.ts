// Most edits change values and leave the entries as they were, so that nothing needs sorting or ordering again.
import type { Layer } from '../merge/writing.ts';
import { isError } from '../problems.ts';
import { own } from '../values.ts';
import { build, isFaulty, type Built } from './build.ts';
import { isWildcard, type FileLayers } from './layers.ts';
import type { Table } from './table.ts';

/** Whether two entries do the same to the same definition, whatever their values. */
const isSameEntry = (a: Layer, b: Layer) =>
  a.file.name === b.file.name &&
  a.file.pack === b.file.pack &&
  a.key === b.key &&
  a.action === b.action &&
  own(a.body, 'extends') === own(b.body, 'extends') &&
  own(a.body, 'abstract') === own(b.body, 'abstract');

/** The entries whose values changed, each to its new state. Undefined if anything else did. */
function editsBetween(before: FileLayers[], after: FileLayers[]): Map<Layer, Layer> | undefined {
  if (before.length !== after.length) return undefined;
  const edits = new Map<Layer, Layer>();
  for (const [index, file] of after.entries()) {
    const old = before[index]!;
    if (file === old) continue;
    if (file.problems.length + old.problems.length > 0 || file.layers.length !== old.layers.length)
      return undefined;
    for (const [at, layer] of file.layers.entries()) {
      const earlier = old.layers[at]!;
      if (layer === earlier) continue;
      if (isWildcard(layer) || !isSameEntry(earlier, layer)) return undefined;
      edits.set(earlier, layer);
    }
  }
  return edits;
}

/**
 * Builds again just the definitions that edits of values reach: each to its new state. Undefined when the table must
 * be made afresh, which it also must when anything is or was wrong.
 */
export function revise(previous: Table, files: Table['files'], room: number): Map<Built, Built> | undefined {
  if (previous.missingTargets.length > 0 || previous.problems.some(isError)) return undefined;
  const edits = editsBetween([...previous.files.values()], [...files.values()]);
  if (!edits) return undefined;
  const latest = (layer: Layer) => edits.get(layer) ?? layer;
  const reached = new Set([...edits.keys()].map(({ id }) => previous.built.get(id)!));
  for (const child of previous.children) {
    const built = previous.built.get(child)!;
    if (reached.has(built.parent!)) reached.add(built);
  }
  const revised = new Map<Built, Built>();
  let left = room - previous.size;
  for (const old of [...reached].sort((a, b) => a.depth - b.depth)) {
    const { define, patches, parent, isOrphan } = old;
    const sources = {
      define: latest(define),
      patches: patches.map(latest),
      parent: parent && (revised.get(parent) ?? parent),
      isOrphan,
    };
    left += old.size;
    const built = build(sources, previous.context, left);
    left -= built.size;
    if (left < 0 || isFaulty(built)) return undefined;
    revised.set(old, built);
  }
  return left < 0 ? undefined : revised;
}
