import { fraction, type Dice } from '../random.ts';

/** What picking needs of a definition. */
export interface Pickable {
  tags: string[];
  weight: number;
  minDepth?: number;
  maxDepth?: number;
}

type Definitions = Readonly<Record<string, Pickable>>;

/** The ids that some references stand for at a depth. Only `#tag` heeds depths and a weight of 0. */
export function candidates(definitions: Definitions, references: readonly string[], depth: number): string[] {
  const suits = ({ tags, weight, minDepth = 0, maxDepth = Infinity }: Pickable, tag: string) =>
    weight > 0 && depth >= minDepth && depth <= maxDepth && tags.includes(tag);
  const ids = references.flatMap((reference) =>
    reference.startsWith('#')
      ? Object.keys(definitions).filter((id) => suits(definitions[id] as Pickable, reference.slice(1)))
      : Object.hasOwn(definitions, reference)
        ? reference
        : [],
  );
  return [...new Set(ids)];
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
