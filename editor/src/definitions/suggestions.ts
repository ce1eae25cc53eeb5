// What may be typed next in a formula, or in a field that takes a word.
import { FUNCTIONS, vocabularyOf, type Content, type FieldSchema } from '@lairsmith/packs';
import { describePlainly } from '../ui/description.ts';
import type { Suggestion, Suggestions } from '../ui/suggestion-list.ts';
import { lookupOf, lookupsOf } from './formula-text.ts';
import type { Library } from './library.ts';
import { shortId } from './names.ts';
import { asList, type Fields } from './plain.ts';
import { kindsNamedBy } from './schema.ts';

/** Where something is typed. */
export interface Surroundings {
  schema: FieldSchema;
  /** The finished definition, whose own values may give more names. */
  definition: Fields;
  library: Library;
  content: Content;
  /** The pack that writes it. Unset, the open one. */
  pack?: string;
}

/** The known words of a field that has a vocabulary. */
export function wordsFor(schema: FieldSchema, content: Content): string[] {
  const vocabulary = vocabularyOf({ schema });
  return vocabulary ? [...new Set([...vocabulary.builtIn, ...vocabulary.more(content)])] : [];
}

function idsFor(
  word: FieldSchema,
  { library, pack = library.packId }: Surroundings,
): Omit<Suggestion, 'text'>[] {
  const role = word['x-role'];
  const definitions = kindsNamedBy(word).flatMap((kind) => library.usable(kind));
  const tags =
    role?.is === 'reference' && role.byTag ? definitions.flatMap(({ inGame }) => asList(inGame.tags)) : [];
  return [
    ...(word.enum ?? []).map((label) => ({ label })),
    ...definitions.map(({ id, name }) => ({ label: shortId(id, pack), detail: name })),
    ...[...new Set(tags)].map((tag) => ({ label: `#${String(tag)}`, detail: 'Any with this tag' })),
  ];
}

function namesFor({ schema, definition, content }: Surroundings): Suggestion[] {
  const role = schema['x-role'];
  if (role?.is !== 'formula') return [];
  const names = [...role.names, ...(role.moreNames?.(definition, content) ?? [])].flatMap((name) =>
    name.endsWith('.*') ? wordsFor(schema, content).map((word) => name.slice(0, -1) + word) : name,
  );
  return [
    ...[...new Set(names)].map((label) => ({ label, text: label })),
    ...Object.entries(lookupsOf(schema)).map(([name, { description }]) => ({
      label: `${name}('…')`,
      text: `${name}('`,
      detail: describePlainly(description),
      leadsOn: true,
    })),
    ...['rnd', ...Object.keys(FUNCTIONS)].map((name) => ({ label: `${name}(…)`, text: `${name}(` })),
  ];
}

/** Those that have the typed text in them: that very one first, and then those that start with it. */
function narrowed(all: readonly Suggestion[], typed: string): Suggestion[] {
  const place = ({ label }: Suggestion) => label.toLowerCase().indexOf(typed.toLowerCase());
  const rank = (one: Suggestion) => (one.label === typed ? -1 : Math.sign(place(one)));
  return all.filter((one) => place(one) >= 0).toSorted((a, b) => rank(a) - rank(b));
}

/** What fits at the cursor in a field's text, if the field has anything to suggest. */
export function suggest(text: string, cursor: number, where: Surroundings): Suggestions | undefined {
  const { schema, content } = where;
  if (schema['x-role']?.is !== 'formula') {
    const words = wordsFor(schema, content).map((label) => ({ label, text: label }));
    return { from: 0, to: text.length, items: narrowed(words, text), isDue: text !== '', isOpen: true };
  }
  const [before, after] = [text.slice(0, cursor), text.slice(cursor)];
  const [, lookup, quote, word = ''] = /([\w.]+)\s*\(\s*(['"])([^'"]*)$/.exec(before) ?? [];
  if (lookup !== undefined) {
    const ids = idsFor(lookupOf(schema, lookup) ?? {}, where).map((id) => ({
      ...id,
      text: `${id.label}${quote})`,
    }));
    const rest = /^[\w:#-]*(['"]\s*\)?)?/.exec(after)?.[0] ?? '';
    return { from: cursor - word.length, to: cursor + rest.length, items: narrowed(ids, word), isDue: true };
  }
  const name = /[\w.]*$/.exec(before)?.[0] ?? '';
  // A number, or dice.
  if (/^[\d.]/.test(name)) return undefined;
  const items = narrowed(namesFor(where), name);
  const isDue = name !== '' && items[0]?.text !== name;
  return { from: cursor - name.length, to: cursor + (/^\w*/.exec(after)?.[0].length ?? 0), items, isDue };
}
