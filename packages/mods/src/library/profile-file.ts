import { decodeText, field, fromBase64, toBase64 } from '@lairsmith/packs';
import { checked, FORMAT, fromJson, type Reading } from '../storage/formats.ts';
import type { Profile } from './library.ts';

const profileFile = field.object({
  format: field.integer(),
  profile: field.string(),
  mods: field.list(field.object({ id: field.string(), enabled: field.boolean(), zip: field.string() })),
});

/** A profile as one file, its packs included. */
export const exportProfile = ({ name, mods }: Profile): string =>
  JSON.stringify({
    format: FORMAT,
    profile: name,
    mods: mods.map(({ id, enabled, zip }) => ({ id, enabled, zip: toBase64(zip) })),
  });

/** Reads what `exportProfile` wrote. */
export function importProfile(bytes: Uint8Array): Reading<Omit<Profile, 'id'>> {
  const reading = checked(profileFile, fromJson(decodeText(bytes)));
  if ('problem' in reading) return reading;
  const { profile: name, mods } = reading.value;
  if (new Set(mods.map(({ id }) => id)).size < mods.length) return { problem: 'damaged' };
  try {
    return {
      value: { name, mods: mods.map(({ id, enabled, zip }) => ({ id, enabled, zip: fromBase64(zip) })) },
    };
  } catch {
    return { problem: 'damaged' };
  }
}
