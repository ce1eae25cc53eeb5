import type { Text } from '@lairsmith/packs';
import type { GameContent, Rules } from '../content.ts';
import type { LogValues } from '../events.ts';

/** A `{name}`, or `{name|one|many}`, which is the form that suits a number. */
export const PLACEHOLDER = /\{(\w+)((?:\|[^{}|]*){2,6})?\}/g;

/** The order in which a language's forms are listed. */
const PLURALS: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Lines that a game written without `base` may know nothing of. */
const FALLBACKS: Record<string, Text> = {
  'log-greedy': { en: 'The {name} leaves its post to sit on gold.' },
  'log-loyal-thief': { en: 'The {name} will not rob its own master.' },
  'log-item-left': { en: 'You leave the {name} for later.' },
};

/** An id without its pack. */
export const bareName = (id: string): string => id.slice(id.indexOf(':') + 1);

const packOf = (id: string) => id.slice(0, id.indexOf(':'));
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

const merged = ({ strings }: GameContent, ids: readonly string[]): Text | undefined =>
  ids.length > 0 ? (Object.assign({}, ...ids.map((id) => strings[id]?.text)) as Text) : undefined;

/** The text of one pack's string. Only the packs that depend on that one replace it with a string of the same name. */
export function textOf({ content, packs = [] }: Rules, id: string): Text | undefined {
  const heirs = new Set([packOf(id)]);
  for (const { manifest } of packs)
    if (Object.keys({ ...manifest.requires, ...manifest.optional }).some((other) => heirs.has(other)))
      heirs.add(manifest.id);
  return merged(
    content,
    namesakes(content.strings, bareName(id)).filter((other) => heirs.has(packOf(other))),
  );
}

function formFor(count: number, forms: string[], language: string): string {
  const rules = new Intl.PluralRules(primary(language));
  const used = PLURALS.filter((plural) => rules.resolvedOptions().pluralCategories.includes(plural));
  const plural = rules.select(count);
  return (plural === 'other' ? undefined : forms[used.indexOf(plural)]) ?? forms.at(-1) ?? '';
}

/** A text in a language, with its placeholders filled in. */
export function fill(text: Text, values: LogValues, language = 'en'): string {
  return inLanguage(text, language).replaceAll(PLACEHOLDER, (whole, key: string, forms?: string) => {
    const value = Object.hasOwn(values, key) ? values[key] : undefined;
    if (value === undefined) return whole;
    if (forms) return formFor(Number(value), forms.slice(1).split('|'), languageOf(text, language));
    return typeof value === 'object' ? inLanguage(value, language) : String(value);
  });
}

/** A string by its bare name, the latest pack winning, with its placeholders filled in. An unknown one reads as its name. */
export function phrase(content: GameContent, name: string, values: LogValues = {}, language = 'en'): string {
  const fallback = Object.hasOwn(FALLBACKS, name) ? FALLBACKS[name] : undefined;
  return fill(
    merged(content, namesakes(content.strings, name)) ?? fallback ?? { en: name },
    values,
    language,
  );
}

/** A line of the log in English. */
export const logLine = (
  content: GameContent,
  { text, line, values }: { text: string; line?: Text; values: LogValues },
): string => (line ? fill(line, values) : phrase(content, text, values));
