import { field } from '@lairsmith/packs';
import { checked, type Reading } from '../storage/formats.ts';

/** The name of the library's record. */
export const LIBRARY = 'library';

/** A pack that the player added. */
export interface Mod {
  id: string;
  enabled: boolean;
  zip: Uint8Array;
  /** The folder of the catalog that it came from. No other can give it an update. */
  catalog?: string;
  /** It has come from the editor beside the game. */
  isEdited?: boolean;
  /** What its last update or first edit took the place of. */
  earlier?: { version: string; zip: Uint8Array; isEdited?: boolean };
}

/** A named list of mods, in the order in which they are given to the loader. */
export interface Profile {
  /** Stays the same while other tabs add, rename and delete profiles. */
  id: string;
  /** Empty for the first profile, whose name is a string of the interface. */
  name: string;
  mods: Mod[];
}

/** All of the player's profiles, and the position of the one in use. */
export interface Library {
  active: number;
  profiles: Profile[];
}

/** A change to whatever the library holds when it is made. It gives nothing if its profile is gone. */
export type Edit = (library: Library) => Library | undefined;

const firstProfile: Profile = { id: '0', name: '', mods: [] };

/** The library of someone with no mods. */
export const emptyLibrary: Library = { active: 0, profiles: [firstProfile] };

const files = { zip: field.anything<Uint8Array>(), isEdited: field.optional(field.boolean()) };

const mod = field.object({
  id: field.string(),
  enabled: field.boolean(),
  catalog: field.optional(field.string()),
  ...files,
  earlier: field.optional(field.object({ version: field.string(), ...files })),
});

const storedLibrary = field.object({
  format: field.integer(),
  active: field.integer({ min: 0 }),
  profiles: field.list(
    field.object({ id: field.optional(field.string()), name: field.string(), mods: field.list(mod) }),
    { minItems: 1 },
  ),
});

/** Checks a stored library. With none stored, it is empty. */
export function readLibrary(record: unknown): Reading<Library> {
  if (record === undefined) return { value: emptyLibrary };
  const reading = checked(storedLibrary, record);
  if ('problem' in reading) return reading;
  const { active, profiles } = reading.value;
  return { value: { active, profiles: profiles.map((profile, at) => ({ id: String(at), ...profile })) } };
}

/** The profile in use. */
export const activeProfile = ({ active, profiles }: Library): Profile =>
  profiles[active] ?? profiles[0] ?? firstProfile;

/** Changes one profile. */
export const editProfile =
  (id: string, change: (profile: Profile) => Partial<Profile>): Edit =>
  ({ active, profiles }) =>
    profiles.some((profile) => profile.id === id)
      ? { active, profiles: profiles.map((old) => (old.id === id ? { ...old, ...change(old) } : old)) }
      : undefined;

/** Adds a profile under a name that no other has, and switches to it. */
export const addProfile =
  (profile: Profile): Edit =>
  ({ profiles }) => {
    const names = new Set(profiles.map(({ name }) => name));
    let { name } = profile;
    for (let number = 2; names.has(name); number++) name = `${profile.name} (${number})`;
    return { active: profiles.length, profiles: [...profiles, { ...profile, name }] };
  };

/** Switches to a profile. */
export const chooseProfile =
  (id: string): Edit =>
  ({ profiles }) => {
    const active = profiles.findIndex((profile) => profile.id === id);
    return active < 0 ? undefined : { active, profiles };
  };

/** Deletes a profile and its mods. */
export const removeProfile =
  (id: string): Edit =>
  (library) => {
    const profiles = library.profiles.filter((profile) => profile.id !== id);
    const active = Math.max(0, profiles.indexOf(activeProfile(library)));
    return profiles.length > 0 ? { active, profiles } : emptyLibrary;
  };

/** The list with a mod added at its end, or its zip put in the place of its older version's. */
export const withMod = (mods: readonly Mod[], added: Mod): Mod[] =>
  mods.some(({ id }) => id === added.id)
    ? mods.map((old) => (old.id === added.id ? { ...added, enabled: old.enabled } : old))
    : [...mods, added];

/** The list with some mods in the places of their namesakes, or else at its end. */
export const withInstalled = (mods: readonly Mod[], added: readonly Mod[]): Mod[] => [
  ...mods.map((old) => added.find(({ id }) => id === old.id) ?? old),
  ...added.filter((mod) => !mods.some(({ id }) => id === mod.id)),
];

/** The list with a mod switched on or off. */
export const withSwitched = (mods: readonly Mod[], id: string, enabled: boolean): Mod[] =>
  mods.map((old) => (old.id === id ? { ...old, enabled } : old));

/** The list with a mod so many places later. */
export function withMoved(mods: readonly Mod[], id: string, places: number): Mod[] {
  const from = mods.findIndex((old) => old.id === id);
  const moved = mods[from];
  return moved ? mods.toSpliced(from, 1).toSpliced(Math.max(0, from + places), 0, moved) : [...mods];
}
