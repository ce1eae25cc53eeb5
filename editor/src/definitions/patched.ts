// A patch field's value, seen as a definition: what it patches is inherited, and it is the open pack's entry.
import {
  draftDefinition,
  isFields,
  patchTargetOf,
  type FieldSchema,
  type JsonEdit,
  type Path,
} from '@lairsmith/packs';
import type { Definition, Library } from './library.ts';
import { asFields, asList, asString, valueAt } from './plain.ts';
import { childSchema, kindsNamedBy } from './schema.ts';

/** Where a patch field is: its path, and the declaration of the object that has it. */
export interface PatchPlace {
  path: Path;
  holder: FieldSchema;
}

/** The patch as the open pack wrote it, where its items are those of the finished lists. */
function patchAt({ own, value }: Definition, path: Path): unknown {
  const count = (root: unknown, at: number) => asList(valueAt(root, path.slice(0, at))).length;
  const isAligned = path.every((_, at) => count(own?.written, at) === count(value, at));
  const written = isAligned ? valueAt(own?.written, path) : undefined;
  return isFields(written) ? written : valueAt(value, path);
}

/** What a patch field makes of the definition that is named beside it, if one is. */
export function patchedDefinition(
  owner: Definition,
  { path, holder }: PatchPlace,
  library: Library,
): Definition | undefined {
  const { of = [] } = patchTargetOf(childSchema(holder, path.at(-1) ?? '')) ?? {};
  const [base] = of.flatMap((key) => {
    const id = asString(valueAt(owner.value, [...path.slice(0, -1), key])) ?? '';
    return kindsNamedBy(childSchema(holder, key)).flatMap((kind) => library.get(kind, id) ?? []);
  });
  if (!base) return undefined;
  const { packId: pack, plugins } = library;
  const [written, inherited] = [asFields(patchAt(owner, path)), base.inGame];
  const value = draftDefinition(base.kind, written, { pack, plugins, inherited, isPatch: true });
  return {
    ...base,
    value,
    inGame: value,
    inherited,
    own: { ...base.origin, pack, written },
    isForeign: true,
  };
}

/** The edit that gives a patch field its value. A patch that changes nothing is taken out. */
export const setPatch = ({ path }: PatchPlace, patch: unknown): JsonEdit =>
  Object.keys(asFields(patch)).length > 0 ? { op: 'set', path, value: patch } : { op: 'remove', path };
