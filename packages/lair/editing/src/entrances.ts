import {
  asFields,
  asList,
  asString,
  EditError,
  valueAt,
  type Definition,
  type DefinitionEdit,
  type Library,
} from '@lairsmith/editor/toolkit';
import type { JsonEdit } from '@lairsmith/packs';

/** The layout and the waves that are being tried together. */
export interface Pairing {
  layout?: string;
  waves?: string;
}

const entranceIds = ({ value }: Definition) => asList(value.entrances).map((one) => asFields(one).id);

const isAmong = ({ id, inGame }: Definition, references: unknown) =>
  asList(references).some(
    (one) => one === id || asList(inGame.tags).some((tag) => one === `#${String(tag)}`),
  );

/** The layouts that a set of waves is played in. A set that nothing plays yet is taken to be for its own pack's. */
function layoutsFor(set: Definition, library: Library, played: Pairing): Definition[] {
  const rooms = library
    .usable('campaigns')
    .flatMap(({ inGame }) => asList(inGame.rooms).map(asFields))
    .filter(({ waves }) => isAmong(set, waves));
  const all = library.usable('layouts');
  if (rooms.length > 0) return all.filter((layout) => rooms.some(({ layouts }) => isAmong(layout, layouts)));
  if (played.waves === set.id) return all.filter(({ id }) => id === played.layout);
  return all.filter(({ isForeign }) => !isForeign && !set.isForeign);
}

const regroup = ({ value }: Definition, old: string, id: string): JsonEdit[] =>
  asList(value.waves).flatMap((wave, at) =>
    asList(asFields(wave).groups).flatMap((group, index): JsonEdit[] =>
      asFields(group).entrance === old
        ? [{ op: 'set', path: ['waves', at, 'groups', index, 'entrance'], value: id }]
        : [],
    ),
  );

/**
 * The changes that make wave groups follow an entrance that a change renames. Waves that are also played in
 * another layout with an entrance of the old id are left alone, since they would break there, and `note` is told.
 */
export function followEntrance(
  { definition, edits }: DefinitionEdit,
  library: Library,
  played: Pairing,
  note: (message: string) => void,
): DefinitionEdit[] {
  const edit = edits.find(({ path }) => /^entrances\/\d+\/id$/.test(path.join('/')));
  if (definition.kind.name !== 'layouts' || edit?.op !== 'set') return [];
  const [old, id] = [asString(valueAt(definition.value, edit.path)), asString(edit.value)];
  if (old === undefined || id === undefined || old === id) return [];
  if (entranceIds(definition).includes(id)) throw new EditError(`Another entrance is called ${id}.`);
  return library.usable('waves').flatMap((set) => {
    const changes = regroup(set, old, id);
    if (changes.length === 0) return [];
    const homes = layoutsFor(set, library, played).filter((layout) => entranceIds(layout).includes(old));
    const other = homes.find((layout) => layout.id !== definition.id);
    if (!homes.some((layout) => layout.id === definition.id)) return [];
    if (other)
      note(`The waves ${set.name} still enter by ${old}, since they may be played in ${other.name} too.`);
    return other ? [] : { definition: set, edits: changes };
  });
}
