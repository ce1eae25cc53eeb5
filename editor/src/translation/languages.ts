const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The language that the others are translated from. */
export const SOURCE = 'en';

/** A language's name in English, if it is one that has a name. */
export function languageName(tag: string): string | undefined {
  try {
    return names.of(tag);
  } catch {
    // A pack may use tags that are well formed to the loader alone.
    return undefined;
  }
}

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

const tagNamed = (name: string) =>
  LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).find(
    (tag) => languageName(tag)?.toLowerCase() === name,
  );

/** The tag that some typed words stand for, as the packs spell it if they have it: `PT_br` is `pt-BR`, and `French` is `fr`. */
export function languageOf(typed: string, used: readonly string[]): string | undefined {
  const words = typed.trim().replaceAll('_', '-').toLowerCase();
  const tag = tagNamed(words) ?? words;
  const isKnown = /^[a-z]{2,3}(-[a-z0-9]{2,8})*$/.test(tag) && languageName(tag) !== undefined;
  return (
    used.find((one) => one.toLowerCase() === tag) ?? (isKnown ? Intl.getCanonicalLocales(tag)[0] : undefined)
  );
}
