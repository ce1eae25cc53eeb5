import { bareName, fill, inLanguage, namesakes, type TextValues } from '@lairsmith/core';
import { isFields, type Text } from '@lairsmith/packs';
import { ENGLISH } from './english.ts';

const primary = (tag: string) => tag.toLowerCase().split('-')[0];

/** A field of any game's definition, if it holds words: it may be a `field.text` or a `field.string`. */
function textIn(definition: unknown, key: string): Text | undefined {
  const value = isFields(definition) ? definition[key] : undefined;
  if (typeof value === 'string') return { en: value };
  return isFields(value) && Object.values(value).every((words) => typeof words === 'string')
    ? (value as Text)
    : undefined;
}

/** By the table of strings, which a reload keeps unless a string has changed. */
const knownLanguages = new WeakMap<object, readonly string[]>();

function languagesIn(strings: Readonly<Record<string, unknown>>): readonly string[] {
  const written = () => Object.values(strings).flatMap((string) => Object.keys(textIn(string, 'text') ?? {}));
  const languages = knownLanguages.get(strings) ?? [...new Set(['en', ...written()])];
  knownLanguages.set(strings, languages);
  return languages;
}

/** The words of a game's `strings` in one language, over the mod manager's own English. */
export class Words {
  /** Every language in which some string is written. */
  readonly languages: readonly string[];
  readonly language: string;
  #strings: Readonly<Record<string, unknown>>;

  /** Speaks the first of the wanted languages that the packs have, or else English. */
  constructor(content: { readonly strings?: Readonly<Record<string, unknown>> }, wanted: readonly string[]) {
    this.#strings = content.strings ?? {};
    const languages = languagesIn(this.#strings);
    const closest = (tag: string) =>
      languages.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
      languages.find((language) => primary(language) === primary(tag));
    this.languages = languages;
    this.language = wanted.map(closest).find(Boolean) ?? 'en';
  }

  /** A string by its bare name, with its placeholders filled. With no such string, the name stands for it. */
  say(name: string, values: TextValues = {}): string {
    return fill(this.#find(name, ENGLISH[name] ?? name), values, this.language);
  }

  /** What players call a kind: the string `kind-<name>`, or else its name. */
  kind(name: string): string {
    return this.text(this.#find(`kind-${name}`, name.charAt(0).toUpperCase() + name.slice(1)));
  }

  /** A text field in this language, or else in English, or else in any. */
  text(text: Text | undefined): string {
    return inLanguage(text, this.language);
  }

  /** What players call a definition. */
  name(definition: unknown, id: string): string {
    return this.text(textIn(definition, 'name')) || bareName(id);
  }

  #find(name: string, en: string): Text {
    const texts = namesakes(this.#strings, name).map((id) => textIn(this.#strings[id], 'text'));
    return Object.assign({ en }, ...texts) as Text;
  }
}
