import { bareName } from '@lairsmith/core';
import type { Path } from '@lairsmith/packs';
import { asFields, asString, valueAt } from './plain.ts';

/** The pack that a full id names. */
export const packOf = (id: string): string => id.slice(0, Math.max(0, id.indexOf(':')));

/** The full id that a name written in a pack stands for. */
export const fullId = (name: string, pack: string): string => (name.includes(':') ? name : `${pack}:${name}`);

/** A full id as a pack would write it. */
export const shortId = (id: string, pack: string): string => (packOf(id) === pack ? bareName(id) : id);

/** A path of a finished value, with each key that is an id spelled as a pack's entry spells it. */
export function pathAsWritten(written: unknown, path: Path, pack: string): Path {
  const found: (string | number)[] = [];
  for (const key of path) {
    const short = typeof key === 'string' ? shortId(key, pack) : key;
    found.push(valueAt(written, [...found, short]) === undefined ? key : short);
  }
  return found;
}

/** `attackInterval` or `ice-cave` as words: "Attack interval", "Ice cave". */
export function wordsOf(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
  return (words.charAt(0).toUpperCase() + words.slice(1)).replace(/^(Hp|Xp)\b/, (short) =>
    short.toUpperCase(),
  );
}

/** What one is called, for the kinds and lists of the page's game whose names do not tell. */
export const singulars = new Map<string, string>();

/** What one of a kind, or one item of a list, is called. */
export const singular = (plural: string): string =>
  singulars.get(plural) ??
  wordsOf(plural)
    .toLowerCase()
    .replace(/ies$/, 'y')
    .replace(/(?<=hero|[^aeiou]us|ss|x|[cs]h)es$|(?<!s)s$/, '');

/** A text field in English, or else in any language. */
export const wordsIn = (text: unknown): string | undefined =>
  asString(text) ?? asString(asFields(text).en) ?? asString(Object.values(asFields(text))[0]);
