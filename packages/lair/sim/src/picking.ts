import { fraction, type Dice } from './random.ts';

/** What picking needs of a definition. */
export interface Pickable {
  tags: string[];
  weight: number;
  minDepth?: number;
  maxDepth?: number;
}

type Definitions = Readonly<Record<string, Pickable>>;

const indexes = new WeakMap<Definitions, Map<string, string[]>>();

/** The ids that have a tag. Content never changes, so each tag is looked for once. */
function tagged(definitions: Definitions, tag: string): string[] {
  const index = indexes.get(definitions) ?? new Map<string, string[]>();
  const ids = index.get(tag) ?? Object.keys(definitions).filter((id) => definitions[id]?.tags.includes(tag));
  indexes.set(definitions, index.set(tag, ids));
  return ids;
}

/** The ids that some references stand for at a depth. Only `#tag` heeds depths and a weight of 0. */
export function candidates(definitions: Definitions, references: readonly string[], depth: number): string[] {
  const suits = (id: string) => {
    const { weight, minDepth = 0, maxDepth = Infinity } = definitions[id] as Pickable;
    return weight > 0 && depth >= minDepth && depth <= maxDepth;
  };
  const ids = new Set<string>();
  for (const reference of references)
    if (reference.startsWith('#')) {
      for (const id of tagged(definitions, reference.slice(1))) if (suits(id)) ids.add(id);
    } else if (Object.hasOwn(definitions, reference)) ids.add(reference);
  return [...ids];
}

/** One of some ids, by weight. */
export function pick(dice: Dice, definitions: Definitions, ids: readonly string[]): string | undefined {
  const weightOf = (id: string) => definitions[id]?.weight ?? 0;
  let left = fraction(dice) * ids.reduce((sum, id) => sum + weightOf(id), 0);
  return ids.find((id) => (left -= weightOf(id)) < 0) ?? ids.at(-1);
}

/** Up to `count` different ids, by weight. */
export function pickSeveral(
  dice: Dice,
  definitions: Definitions,
  ids: readonly string[],
  count: number,
): string[] {
  const picked: string[] = [];
  while (picked.length < count) {
    const id = pick(
      dice,
      definitions,
      ids.filter((other) => !picked.includes(other)),
    );
    if (id === undefined) break;
    picked.push(id);
  }
  return picked;
}

/** Whether a definition is the one that an id names, or has the tag of a `#tag`. */
export const matches = (
  reference: string,
  id: string,
  definition: { tags: readonly string[] } | undefined,
): boolean =>
  reference === id || (reference.startsWith('#') && definition?.tags.includes(reference.slice(1)) === true);
