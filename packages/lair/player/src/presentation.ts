import type { GameContent } from '@lair/sim';
import type { Preferences } from '@lair/view';
import type { Store } from '@lairsmith/mods';
import { languagesOf, PlayerSettings, type Settings } from './storage/settings.ts';
import { Words } from './words.ts';

/** The player's settings as the screen last took them, and the words and preferences that follow from them. */
export class Presentation {
  readonly stored: PlayerSettings;
  settings: Settings;
  #spoken: { content: GameContent; language: string; words: Words } | undefined;
  #stillness = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(store: Store) {
    this.stored = new PlayerSettings(store);
    this.settings = this.stored.current;
  }

  get preferences(): Preferences {
    const { skin, volume, musicVolume, reducedMotion } = this.settings;
    return {
      skin: skin === 'campaign' ? undefined : skin,
      volume,
      musicVolume,
      calm: reducedMotion || this.#stillness.matches,
    };
  }

  /** Some content's words in the player's language. */
  wordsOf(content: GameContent): Words {
    const { language } = this.settings;
    if (this.#spoken?.content !== content || this.#spoken.language !== language)
      this.#spoken = { content, language, words: new Words(content, languagesOf(this.settings)) };
    return this.#spoken.words;
  }

  /** Takes the settings that are in force now. False if they are the same. */
  refresh(): boolean {
    const { current } = this.stored;
    const differs = JSON.stringify(current) !== JSON.stringify(this.settings);
    if (differs) this.settings = current;
    return differs;
  }
}
