import type { Text } from '@lairsmith/packs';

/** What may stand in the placeholders of a text. */
export type TextValues = Readonly<Record<string, string | number | Text | undefined>>;

/** A `{name}`, or `{name|one|many}`, which is the form that suits a number. */
const PLACEHOLDER = /\{(\w+)((?:\|[^{}|]*){2,6})?\}/g;

/** The names of the placeholders in some words. */
export const placeholdersIn = (words = ''): string[] =>
  [...words.matchAll(PLACEHOLDER)].map(([, name = '']) => name);

/** The order in which a language's forms are listed. */
const PLURALS: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** An id without its pack. */
export const bareName = (id: string): string => id.slice(id.indexOf(':') + 1);

const primary = (language: string) => language.split('-')[0] ?? '';

/** The language that a text is shown in: the tag itself, then the tag without its region, then English, then any. */
const languageOf = (text: Text, wanted: string) =>
  [wanted, primary(wanted), 'en'].find((tag) => text[tag] !== undefined) ?? Object.keys(text)[0] ?? 'en';

/** A text in a language, or in the closest that it has. */
export const inLanguage = (text: Text | undefined, language: string): string =>
  text?.[languageOf(text, language)] ?? '';

const indexes = new WeakMap<object, Map<string, string[]>>();

/** The ids of the strings with a bare name, in load order. */
export function namesakes(strings: object, name: string): readonly string[] {
  let index = indexes.get(strings);
  if (!index) {
    indexes.set(strings, (index = new Map()));
    for (const id of Object.keys(strings)) index.set(bareName(id), [...(index.get(bareName(id)) ?? []), id]);
  }
  return index.get(name) ?? [];
}

function formFor(count: number, forms: string[], language: string): string {
  const rules = new Intl.PluralRules(primary(language));
  const used = PLURALS.filter((plural) => rules.resolvedOptions().pluralCategories.includes(plural));
  const plural = rules.select(count);
  return (plural === 'other' ? undefined : forms[used.indexOf(plural)]) ?? forms.at(-1) ?? '';
}

/** A text in a language, with its placeholders filled in. */
export function fill(text: Text, values: TextValues, language = 'en'): string {
  return inLanguage(text, language).replaceAll(PLACEHOLDER, (whole, key: string, forms?: string) => {
    const value = Object.hasOwn(values, key) ? values[key] : undefined;
    if (value === undefined) return whole;
    if (forms) return formFor(Number(value), forms.slice(1).split('|'), languageOf(text, language));
    return typeof value === 'object' ? inLanguage(value, language) : String(value);
  });
}

/** A number of things in English, such as `1 tile` or `2 tiles`. */
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
