import type { JsonEdit, TimelineRoles } from '@lairsmith/packs';
import type { Definition, Library } from '../definitions/library.ts';
import { singular } from '../definitions/names.ts';
import { asFields, asList, asString, valueAt } from '../definitions/plain.ts';
import type { DefinitionEdit } from '../definitions/write.ts';
import { EditError } from '../workspace/transaction.ts';

const regroup = (
  { waves, groups: { list, at = '' } }: TimelineRoles,
  { value }: Definition,
  old: string,
  id: string,
): JsonEdit[] =>
  asList(value[waves.list]).flatMap((wave, waveIndex) =>
    asList(asFields(wave)[list]).flatMap((group, index): JsonEdit[] =>
      asFields(group)[at] === old
        ? [{ op: 'set', path: [waves.list, waveIndex, list, index, at], value: id }]
        : [],
    ),
  );

/**
 * The edits that make wave groups follow a point that an edit renames. Waves that are also played in another
 * layout with a point of the old id are left alone, since they would break there, and `note` is told.
 */
export function followPoint(
  roles: TimelineRoles,
  { definition, edits }: DefinitionEdit,
  library: Library,
  layoutsOf: (set: Definition) => Definition[],
  note: (message: string) => void,
): DefinitionEdit[] {
  const { kind, field = '' } = roles.points ?? {};
  const edit = edits.find(({ path }) => path.length === 3 && path[0] === field && path[2] === 'id');
  if (definition.kind.name !== kind || edit?.op !== 'set') return [];
  const [old, id] = [asString(valueAt(definition.value, edit.path)), asString(edit.value)];
  if (old === undefined || id === undefined || old === id) return [];
  const has = ({ value }: Definition, name: string) =>
    asList(value[field]).some((one) => asFields(one).id === name);
  if (has(definition, id)) throw new EditError(`Another ${singular(field)} is called ${id}.`);
  return library.usable(roles.kind).flatMap((set) => {
    const changes = regroup(roles, set, old, id);
    if (changes.length === 0) return [];
    const homes = layoutsOf(set).filter((layout) => has(layout, old));
    const other = homes.find((layout) => layout.id !== definition.id);
    if (!homes.some((layout) => layout.id === definition.id)) return [];
    if (other)
      note(`The waves ${set.name} still enter by ${old}, since they may be played in ${other.name} too.`);
    return other ? [] : { definition: set, edits: changes };
  });
}
