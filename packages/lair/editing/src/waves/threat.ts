import {
  asNumber,
  type Definition,
  type Fields,
  type GroupPlan,
  type Library,
} from '@lairsmith/editor/toolkit';
import { candidates } from '@lair/sim';
import { estimateAt } from '../estimate.ts';

/** Who a group may turn out to be at a depth. */
function membersOf(
  { kind, who }: Pick<GroupPlan, 'kind' | 'who'>,
  depth: number,
  library: Library,
): Definition[] {
  if (!who.startsWith('#')) return [library.get(kind, who) ?? []].flat();
  const pool = Object.fromEntries(library.usable(kind).map(({ id, inGame }) => [id, inGame]));
  return candidates(pool as Parameters<typeof candidates>[0] & typeof pool, [who], depth).flatMap(
    (id) => library.get(kind, id) ?? [],
  );
}

/** What is charted, each as one unit's share. `mean` gives the average of one of its fields. */
export const MEASURES: readonly { label: string; each(mean: (field: string) => number): number }[] = [
  { label: 'Count', each: () => 1 },
  { label: 'Total health', each: (mean) => mean('hp') },
  { label: 'Damage a second', each: (mean) => mean('attack') / Math.max(1 / 60, mean('attackInterval')) },
  { label: 'Gold', each: (mean) => mean('goldReward') },
];

/** Each measure summed over some groups. A `#tag` counts as the average of its members, by weight. */
export function totals(
  groups: readonly GroupPlan[],
  depth: number,
  library: Library,
  goldRules: unknown,
): number[] {
  const sums = MEASURES.map(() => 0);
  for (const group of groups) {
    const members = membersOf(group, depth, library).map(({ inGame }) => inGame);
    const weightOf = (unit: Fields) => (members.length === 1 ? 1 : asNumber(unit.weight, 1));
    const weights = members.reduce((sum, unit) => sum + weightOf(unit), 0);
    for (const unit of members) {
      const mean = (field: string) => estimateAt(unit[field], depth, [unit, goldRules], library).mean;
      for (const [at, measure] of MEASURES.entries()) {
        sums[at] = (sums[at] ?? 0) + (group.count * measure.each(mean) * weightOf(unit)) / weights;
      }
    }
  }
  return sums;
}
