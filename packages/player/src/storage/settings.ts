import { field } from '@lairsmith/packs';
import type { Static } from 'typebox';
import type { Shelf } from './shelf.ts';

const stored = field.object({
  format: field.integer(),
  /** A language tag, or empty for the browser's. */
  language: field.string(),
  volume: field.chance(),
  reducedMotion: field.boolean(),
  autoPickup: field.boolean(),
  skin: field.choice(['campaign', 'sprites', 'glyphs']),
  hints: field.boolean(),
});

/** What the player has chosen. */
export type Settings = Omit<Static<typeof stored>, 'format'>;

/** The settings of someone who has chosen nothing. */
const defaultSettings: Settings = {
  language: '',
  volume: 0.6,
  reducedMotion: false,
  autoPickup: true,
  skin: 'campaign',
  hints: true,
};

/** The stored settings, or the defaults if they cannot be read. */
export function readSettings(shelf: Shelf): Settings {
  const reading = shelf.read('settings', stored);
  return reading && 'value' in reading ? reading.value : defaultSettings;
}

/** The languages that the player would read, the favorite first. */
export const languagesOf = ({ language }: Settings): string[] => [language, ...navigator.languages];
