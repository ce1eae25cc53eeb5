import type { Content } from '../content.ts';
import { keyOf, spotOf, type Layer, type Mention } from '../merge/writing.ts';
import type { Fault, Problem } from '../problems.ts';
import type { Scope } from '../scope.ts';
import { didYouMean } from '../suggest.ts';
import { own, quote } from '../values.ts';
import { vocabularyOf, type Vocabulary } from '../vocabulary.ts';
import { kindsNamedBy, type Tables } from './references.ts';
import type { Table } from './table.ts';
import { tagsOf } from './tags.ts';

/** Whether a pack has an optional one that is not loaded, which may be where an unknown word comes from. */
const awaitsPack = ({ file }: Layer, scope: Scope) =>
  Object.keys(scope.packs.get(file.pack)!.manifest.optional).some((id) => !scope.packs.has(id));

function unknownTag(tag: string, named: readonly Table[], hint: string | undefined): Fault {
  const message = `None of ${named.map(({ context }) => context.kind).join(' or ')} has the tag ${quote(tag)}.`;
  return { severity: 'warning', code: 'unknown-tag', message, hint };
}

/** A pool may name a tag so that other mods can fill it, so only one that is close to another gets a warning. */
function misspeltTag(tag: string, named: readonly Table[]): Fault | undefined {
  if (named.some((table) => !table.isWhole || tagsOf(table).has(tag))) return undefined;
  const hint = didYouMean(
    tag,
    named.flatMap((table) => [...tagsOf(table)]),
  );
  return hint === undefined ? undefined : unknownTag(tag, named, hint);
}

function idlePatch(patch: Layer, table: Table, tables: Tables): Fault | undefined {
  const tag = patch.id.slice(1);
  if (patch.id === '*' || !table.isWhole || tagsOf(table).has(tag)) return undefined;
  const [elsewhere] = [...tables].find(([, other]) => tagsOf(other).has(tag)) ?? [];
  const hint = didYouMean(tag, tagsOf(table)) ?? (elsewhere && `It is a tag of ${elsewhere}.`);
  return hint === undefined && awaitsPack(patch, table.context.scope)
    ? undefined
    : unknownTag(tag, [table], hint);
}

/** Warnings for tags that nothing has, and for words that are not in their field's vocabulary. */
export function unknownWords(tables: Tables, scope: Scope): Problem[] {
  const content: Content = Object.fromEntries([...tables].map(([kind, table]) => [kind, table.definitions]));
  const isWhole = [...tables.values()].every((table) => table.isWhole);
  const wordsByVocabulary = new Map<Vocabulary, Set<string>>();

  function unknownWord({ value, shape, layer }: Mention): Fault | undefined {
    if (!isWhole) return undefined;
    const vocabulary = vocabularyOf(shape)!;
    const { noun, builtIn, isOpen, lack = `Nothing has the ${noun}` } = vocabulary;
    const words = wordsByVocabulary.get(vocabulary) ?? new Set([...builtIn, ...vocabulary.more(content)]);
    wordsByVocabulary.set(vocabulary, words);
    if (words.has(value) || ((isOpen || awaitsPack(layer, scope)) && !didYouMean(value, words)))
      return undefined;
    const meant = own(vocabulary.otherWords, value) as string | undefined;
    const hint = () =>
      (meant && `Did you mean "${meant}"?`) ??
      didYouMean(value, words) ??
      `There are: ${[...words].slice(0, 40).join(', ')}.`;
    const message = `${lack} ${quote(value)}.`;
    return { severity: 'warning', code: `unknown-${noun}`, message, hint };
  }

  const problems: Problem[] = [];
  for (const table of tables.values()) {
    for (const mention of table.mentions) {
      const { value, isWord, isLoose } = mention;
      if (isLoose || !(isWord || value.startsWith('#'))) continue;
      const fault = isWord
        ? unknownWord(mention)
        : misspeltTag(
            value.slice(1),
            kindsNamedBy(mention).flatMap((kind) => tables.get(kind) ?? []),
          );
      if (fault) problems.push({ ...fault, spot: spotOf(mention) });
    }
    for (const patch of table.context.wildcards) {
      const fault = idlePatch(patch, table, tables);
      if (fault) problems.push({ ...fault, spot: keyOf(patch) });
    }
  }
  return problems;
}
