// Searches of all content, which checks repeat after each edit. Each looks again only at the blocks of definitions that changed.
import { isFields, listOf, sameItems, type Content, type PluginUse } from '@lairsmith/packs';
import { once } from './once.ts';

type Fields = Record<string, unknown>;
type Block = readonly Fields[];

const BLOCK_SIZE = 64;

// `flat` is slow on long lists.
const joined = <Item>(lists: Item[][]) => ([] as Item[]).concat(...lists);

/** By its first definition, the block that was last made. */
const blocks = new WeakMap<Fields, Block>();

/** A kind's definitions in blocks. One with the same definitions as before is the same object. */
const blocksOf = once((definitions: Content[string]) => {
  const list = listOf(definitions) as Block;
  return Array.from({ length: Math.ceil(list.length / BLOCK_SIZE) }, (_, index) => {
    const block = list.slice(index * BLOCK_SIZE, (index + 1) * BLOCK_SIZE);
    const known = blocks.get(block[0]!);
    if (known && sameItems(known, block)) return known;
    blocks.set(block[0]!, block);
    return block;
  });
});

/** Makes a search of one block into that of some kinds, or else of all. */
function searchOf<Found>(search: (block: Block) => Found[]) {
  const inBlock = once(search);
  const inKind = once((definitions: Content[string]) => joined(blocksOf(definitions).map(inBlock)));
  return (content: Content, kinds = Object.keys(content)): Found[] =>
    joined(kinds.map((kind) => inKind(content[kind] ?? {})));
}

/** Makes a search for what `pick` finds in definitions, with few repeats. */
export const gathering = <Found>(pick: (definition: Fields) => Found[]) =>
  searchOf((block) => [...new Set(block.flatMap(pick))]);

function collect(value: unknown, parts: Fields[]): Fields[] {
  if (isFields(value) && ('use' in value || 'on' in value)) parts.push(value);
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) collect(part, parts);
  return parts;
}

const rulesOf = once((definition: Fields) => collect(definition, []));
const rulesOfBlock = once((block: Block) => joined(block.map(rulesOf)));

/** Every use of a plugin and every trigger in some content. */
export const rulesIn: (content: Content) => Fields[] = searchOf(rulesOfBlock);

const searches = new Map<string, typeof rulesIn>();

/** Every use of one plugin in some content. */
export function usesIn(content: Content, plugin: string): PluginUse[] {
  if (!searches.has(plugin))
    searches.set(
      plugin,
      searchOf((block) => rulesOfBlock(block).filter(({ use }) => use === plugin)),
    );
  return searches.get(plugin)!(content) as PluginUse[];
}
