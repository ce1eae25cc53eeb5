import type { CatalogPack } from '@lairsmith/catalog';

/** In lower case, with no accents, and with full-width letters as plain ones. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replaceAll(/\p{Diacritic}/gu, '')
    .toLowerCase();

const wordsOf = (query: string) => plain(query).split(/\s+/).filter(Boolean);

/** Whether a text has every word of a query. */
export const matches = (text: string, query: string): boolean =>
  wordsOf(query).every((word) => plain(text).includes(word));

/** What a pack is found by, in all its languages. */
export function searchText({ id, name, description = {}, authors = [], tags = [] }: CatalogPack) {
  const title = plain([...Object.values(name), id].join('\n'));
  return {
    title,
    all: `${title}\n${plain([...Object.values(description), ...authors, ...tags].join('\n'))}`,
  };
}

type Searchable = Pick<CatalogPack, 'tags'> & { text: ReturnType<typeof searchText> };

/** The packs that have every word and every tag: those whose name starts so, then others by name, then the rest. */
export function search<Pack extends Searchable>(
  packs: readonly Pack[],
  query: string,
  tags: readonly string[],
): Pack[] {
  const words = wordsOf(query);
  const phrase = words.join(' ');
  const ranks: Pack[][] = [[], [], []];
  for (const pack of packs) {
    const { title, all } = pack.text;
    if (!tags.every((tag) => pack.tags?.includes(tag)) || !words.every((word) => all.includes(word)))
      continue;
    ranks[title.startsWith(phrase) ? 0 : words.every((word) => title.includes(word)) ? 1 : 2]!.push(pack);
  }
  return ranks.flat();
}

/** The tags of some packs, the commonest first. */
export function commonTags(packs: readonly Searchable[]): string[] {
  const counts = new Map<string, number>();
  for (const { tags = [] } of packs) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0])).map(([tag]) => tag);
}
