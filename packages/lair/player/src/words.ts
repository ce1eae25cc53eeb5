import { bareName } from '@lairsmith/core';
import { Words as PackWords } from '@lairsmith/mods';
import { phrase, type GameContent, type LogValues } from '@lair/sim';

/** What may stand in a string's `{slot}`. */
export type Values = Partial<LogValues>;

/** Something to tell the player: the name of a string, and its values. */
export interface Message {
  name: string;
  values?: Values;
}

const primary = (tag: string) => tag.toLowerCase().split('-')[0];

/** Lair's words in one language, which a campaign may change. */
export class Words extends PackWords {
  #content: GameContent;
  #campaign: string | undefined;
  #spoken = new Map<string | undefined, Words>();

  constructor(content: GameContent, wanted: readonly string[], campaign?: string) {
    super(content, wanted);
    this.#content = content;
    this.#campaign = campaign;
  }

  /** A string by its bare name, with its slots filled. With no such string, the name stands for it. */
  override say(name: string, values: Values = {}): string {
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
}
