import type { Text } from '@lairsmith/packs';
import { inLanguage, phrase, type GameContent, type LogValues } from '@lair/sim';

/** What may stand in a string's `{slot}`. */
export type Values = Partial<LogValues>;

/** Something to tell the player: the name of a string, and its values. */
export interface Message {
  name: string;
  values?: Values;
}

/** An id without its pack. */
export const bareName = (id: string): string => id.slice(id.indexOf(':') + 1);

const primary = (tag: string) => tag.toLowerCase().split('-')[0];

/** The packs' words in one language. */
export class Words {
  /** Every language in which some string is written. */
  readonly languages: readonly string[];
  readonly language: string;
  #content: GameContent;
  #campaign: string | undefined;
  #spoken = new Map<string | undefined, Words>();

  /** Speaks the first of the wanted languages that the packs have, or else English. */
  constructor(content: GameContent, wanted: readonly string[], campaign?: string) {
    this.#content = content;
    this.#campaign = campaign;
    const languages = [
      ...new Set(['en', ...Object.values(content.strings).flatMap(({ text }) => Object.keys(text))]),
    ];
    const closest = (tag: string) =>
      languages.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
      languages.find((language) => primary(language) === primary(tag));
    this.languages = languages;
    this.language = wanted.map(closest).find(Boolean) ?? 'en';
  }

  /** A string by its bare name, with its slots filled. With no such string, the name stands for it. */
  say(name: string, values: Values = {}): string {
    const find = (key: string) => phrase(this.#content, key, values as LogValues, this.language);
    if (this.#campaign === undefined) return find(name);
    const own = `${bareName(this.#campaign)}-${name}`;
    const said = find(own);
    return said === own ? find(name) : said;
  }

  /** The same words as a campaign speaks them: a string named `<campaign>-<name>` comes before the common one. */
  of(campaign: string | undefined): Words {
    if (campaign === this.#campaign) return this;
    const words = this.#spoken.get(campaign) ?? new Words(this.#content, [this.language], campaign);
    this.#spoken.set(campaign, words);
    return words;
  }

  /** Whether some pack has a string of this name. */
  has(name: string): boolean {
    return this.say(name) !== name;
  }

  /** A text field in this language, or else in English, or else in any. */
  text(text: Text | undefined): string {
    return inLanguage(text, this.language);
  }

  /** A date and time in this language, in the browser's own form of it where that is the same one. */
  moment(time: number): string {
    const { locale } = new Intl.DateTimeFormat().resolvedOptions();
    const write = (tag: string) =>
      new Date(time).toLocaleString(tag, { dateStyle: 'medium', timeStyle: 'short' });
    try {
      return write(primary(locale) === primary(this.language) ? locale : this.language);
    } catch {
      // A pack may use any word as a tag.
      return write(locale);
    }
  }

  /** What players call a definition. */
  name(definition: { name?: Text } | undefined, id: string): string {
    return this.text(definition?.name) || bareName(id);
  }
}
