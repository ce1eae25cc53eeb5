import type { Text } from '@lairsmith/packs';
import type { GameContent } from '../content.ts';
import type { LogValues } from '../events.ts';

/** A text in a language: the tag itself, then the tag without its region, then English, then any. */
export const inLanguage = (text: Text | undefined, language: string): string =>
  text?.[language] ?? text?.[language.split('-')[0] ?? ''] ?? text?.en ?? Object.values(text ?? {})[0] ?? '';

const indexes = new WeakMap<object, Map<string, Text>>();

function stringsByName({ strings }: GameContent): Map<string, Text> {
  let index = indexes.get(strings);
  if (!index) {
    indexes.set(strings, (index = new Map()));
    for (const [id, { text }] of Object.entries(strings)) {
      const name = id.slice(id.indexOf(':') + 1);
      index.set(name, { ...index.get(name), ...text });
    }
  }
  return index;
}

/** A string by its bare name, the latest pack winning, with its `{names}` filled in. An unknown one reads as its name. */
export function phrase(content: GameContent, name: string, values: LogValues = {}, language = 'en'): string {
  const text = stringsByName(content).get(name);
  return (text ? inLanguage(text, language) : name).replaceAll(/\{(\w+)\}/g, (whole, key: string) => {
    const value = Object.hasOwn(values, key) ? values[key] : undefined;
    return typeof value === 'object' ? inLanguage(value, language) : String(value ?? whole);
  });
}
