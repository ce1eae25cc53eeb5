import { asFields, asList, valueAt, type DefinitionEdit } from '@lairsmith/editor/toolkit';
import type { JsonEdit, Path } from '@lairsmith/packs';

/** Where the effects in a value name an area. */
function* usesOfArea(value: unknown, id: unknown, path: Path): Generator<Path> {
  const fields = asFields(value);
  if ('use' in fields && fields.area === id) yield [...path, 'area'];
  for (const [key, part] of [...asList(value).entries(), ...Object.entries(fields)])
    yield* usesOfArea(part, id, [...path, key]);
}

/** When an area gets another id, the edits that have its own layout's effects follow. */
export function followArea({ definition, edits }: DefinitionEdit): DefinitionEdit[] {
  const { kind, value } = definition;
  const follow = (edit: JsonEdit): JsonEdit[] => {
    const [list, , key] = edit.path;
    if (kind.name !== 'layouts' || edit.op !== 'set' || list !== 'areas' || key !== 'id') return [];
    const old = valueAt(value, edit.path);
    return old === undefined ? [] : [...usesOfArea(value, old, [])].map((path) => ({ ...edit, path }));
  };
  const more = edits.flatMap(follow);
  return more.length > 0 ? [{ definition, edits: more }] : [];
}
