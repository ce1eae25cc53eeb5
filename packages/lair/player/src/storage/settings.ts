import { usable, type Store } from '@lairsmith/mods';
import { field } from '@lairsmith/packs';
import type { Static } from 'typebox';

const SETTINGS = 'settings';

const stored = field.object({
  format: field.integer(),
  /** A language tag, or empty for the browser's. */
  language: field.string(),
  volume: field.chance(),
  musicVolume: field.optional(field.chance()),
  reducedMotion: field.boolean(),
  autoPickup: field.boolean(),
  skin: field.choice(['campaign', 'sprites', 'glyphs']),
  hints: field.boolean(),
});

/** What the player has chosen. */
export type Settings = Required<Omit<Static<typeof stored>, 'format'>>;

/** The settings of someone who has chosen nothing. */
const defaultSettings: Settings = {
  language: '',
  volume: 0.6,
  musicVolume: 0.4,
  reducedMotion: false,
  autoPickup: true,
  skin: 'campaign',
  hints: true,
};

const settingsIn = (record: unknown): Settings => {
  const chosen = usable(stored, record);
  // Someone who turned the game down before music had a volume of its own must not get it louder.
  const musicVolume = Math.min(defaultSettings.musicVolume, chosen?.volume ?? 1);
  const { format: _, ...settings } = { format: 0, ...defaultSettings, musicVolume, ...chosen };
  return settings;
};

/** The settings in force: those that are stored, under this tab's changes that are not, or not yet. */
export class PlayerSettings {
  /** Whether the last change found no room. It holds for this visit all the same. */
  unsaved = false;
  #changes: Partial<Settings>[] = [];

  constructor(private readonly store: Store) {}

  get current(): Settings {
    return Object.assign(settingsIn(this.store.get(SETTINGS)), ...this.#changes) as Settings;
  }

  /** Changes these settings at once, and stores them without touching the others. */
  async change(changes: Partial<Settings>): Promise<void> {
    this.#changes.push(changes);
    const due = [...this.#changes];
    const done = await this.store.update(async (records) => {
      const waiting = due.filter((change) => this.#changes.includes(change));
      await records.write(
        SETTINGS,
        Object.assign(settingsIn(await records.get(SETTINGS)), ...waiting) as Settings,
      );
    });
    this.unsaved = !done;
    if (done) this.#changes = this.#changes.filter((change) => !due.includes(change));
  }
}

/** The languages that the player would read, the favorite first. */
export const languagesOf = ({ language }: Settings): string[] => [language, ...navigator.languages];
