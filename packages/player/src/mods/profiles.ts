import { decodeText, field } from '@lairsmith/packs';
import { toBase64 } from '@lairsmith/runtime';
import { openDB } from 'idb';
import { checked, FORMAT, parsed, type Reading } from '../storage/shelf.ts';

/** A pack that the player added. */
export interface Mod {
  id: string;
  enabled: boolean;
  zip: Uint8Array;
}

/** A named list of mods, in the order in which they are given to the loader. */
export interface Profile {
  /** Empty for the first profile, whose name is a string of the interface. */
  name: string;
  mods: Mod[];
}

/** All of the player's profiles, and the position of the one in use. */
export interface Library {
  active: number;
  profiles: Profile[];
}

/** The library of someone with no mods. */
export const emptyLibrary: Library = { active: 0, profiles: [{ name: '', mods: [] }] };

const modFields = { id: field.string(), enabled: field.boolean() };

const storedLibrary = field.object({
  format: field.integer(),
  active: field.integer({ min: 0 }),
  profiles: field.list(
    field.object({
      name: field.string(),
      mods: field.list(field.object({ ...modFields, zip: field.anything<Uint8Array>() })),
    }),
    { minItems: 1 },
  ),
});

const profileFile = field.object({
  format: field.integer(),
  profile: field.string(),
  mods: field.list(field.object({ ...modFields, zip: field.string() })),
});

/** Base64, in its plain or its URL alphabet, as bytes. Throws on anything else. */
export const fromBase64 = (text: string): Uint8Array =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );

/** A profile as one file, its packs included. */
export const exportProfile = ({ name, mods }: Profile): string =>
  JSON.stringify({
    format: FORMAT,
    profile: name,
    mods: mods.map((mod) => ({ ...mod, zip: toBase64(mod.zip) })),
  });

/** Reads what `exportProfile` wrote. */
export function importProfile(bytes: Uint8Array): Reading<Profile> {
  const reading = parsed(profileFile, decodeText(bytes));
  if ('problem' in reading) return reading;
  const { profile: name, mods } = reading.value;
  if (new Set(mods.map(({ id }) => id)).size < mods.length) return { problem: 'damaged' };
  try {
    return { value: { name, mods: mods.map((mod) => ({ ...mod, zip: fromBase64(mod.zip) })) } };
  } catch {
    return { problem: 'damaged' };
  }
}

const open = () =>
  openDB('lairsmith-player', 1, { upgrade: (database) => database.createObjectStore('libraries') });

/** The library kept under a game's key. Where the browser forbids storage, it is empty. */
export async function readLibrary(key: string): Promise<Reading<Library>> {
  const stored: unknown = await open()
    .then((database) => database.get('libraries', key).finally(() => database.close()))
    .catch(() => undefined);
  return stored === undefined ? { value: emptyLibrary } : checked(storedLibrary, stored);
}

/** Keeps a library. False when there is no room, and the old one then stays. */
export const writeLibrary = (key: string, { active, profiles }: Library): Promise<boolean> =>
  open()
    .then((database) =>
      database.put('libraries', { format: FORMAT, active, profiles }, key).finally(() => database.close()),
    )
    .then(
      () => true,
      () => false,
    );
