import type { PackScope, Scope } from '../scope.ts';
import type { Shape } from '../shapes.ts';
import { copyOf } from '../values.ts';
import { merge, replace } from './merge.ts';
import { createNotes, type Writing } from './writing.ts';

const anyPacks = new WeakMap<Scope['packs'], PackScope>();

/** Defaults belong to no pack, and may name any. */
function anyPack({ packs }: Scope): PackScope {
  if (anyPacks.has(packs)) return anyPacks.get(packs)!;
  const requires = Object.fromEntries([...packs.keys()].map((id) => [id, '*']));
  const manifest = { id: '', requires, optional: {}, renamed: {} };
  anyPacks.set(packs, {
    manifest,
    rank: -1,
    dependencies: new Set(),
    assets: new Set(),
    foldedAssets: new Map(),
  });
  return anyPacks.get(packs)!;
}

/** Starts at a value that no file holds. */
export const detachedWriting = (value: unknown, name: string, scope: Scope): Writing => ({
  merge,
  replace,
  scope,
  pack: anyPack(scope),
  layer: { file: { pack: '', name: '' }, key: '', id: '', action: 'define', body: value },
  notes: createNotes(),
  path: ['', name],
  isBlind: false,
  absent: undefined,
});

/** Reads a value that no file holds, with its shorthands expanded. Its faults are in the notes. */
export function readDetached(value: unknown, name: string, shape: Shape, scope: Scope) {
  const writing = detachedWriting(value, name, scope);
  return { value: replace(undefined, value, shape, writing), notes: writing.notes };
}

/** Reads a field's default, once for each shape. */
export function expandDefault(shape: Shape, scope: Scope): unknown {
  if (shape.schema.default === undefined) return undefined;
  if (!shape.fallback) {
    shape.fallback = { value: undefined };
    // Parts of it may end up in a definition, and be frozen.
    const { value, notes } = readDetached(copyOf(shape.schema.default), 'default', shape, scope);
    if (notes.problems.length + notes.misfits.length === 0) shape.fallback.value = value;
  }
  return shape.fallback.value;
}
