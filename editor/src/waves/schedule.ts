import { estimateAt } from '@lair/editing/waves';
import { candidates } from '@lair/sim';
import type { Definition, Library } from '../definitions/library.ts';
import { asFields, asList, asNumber, asString, type Fields } from '../definitions/plain.ts';

/** A group at one depth. Times are seconds from its wave's start. */
export interface GroupPlan {
  wave: number;
  index: number;
  fields: Fields;
  kind: 'heroes' | 'monsters';
  /** A full id or a `#tag`. */
  who: string;
  /** Empty for any entrance. */
  entrance: string;
  /** On average, where it is rolled. */
  count: number;
  delay: number;
  interval: number;
  end: number;
}

/** A wave at one depth. `start` counts from nightfall. */
export interface WavePlan {
  index: number;
  fields: Fields;
  name: string;
  start: number;
  length: number;
  groups: GroupPlan[];
}

/** Who a group may turn out to be at a depth. */
export function membersOf(
  { kind, who }: Pick<GroupPlan, 'kind' | 'who'>,
  depth: number,
  library: Library,
): Definition[] {
  if (!who.startsWith('#')) return [library.get(kind, who) ?? []].flat();
  const pool = Object.fromEntries(library.usable(kind).map(({ id, value }) => [id, value]));
  return candidates(pool as Parameters<typeof candidates>[0] & typeof pool, [who], depth).flatMap(
    (id) => library.get(kind, id) ?? [],
  );
}

function planGroup(
  written: unknown,
  wave: number,
  index: number,
  depth: number,
  library: Library,
): GroupPlan {
  const fields = asFields(written);
  const kind = fields.hero === undefined && fields.monster !== undefined ? 'monsters' : 'heroes';
  const who = asString(fields.hero ?? fields.monster) ?? '';
  const { min, max, mean } = estimateAt(fields.count ?? 1, depth, []);
  const isAnyone = membersOf({ kind, who }, depth, library).length > 0;
  const count = isAnyone ? Math.max(0, min === max ? Math.floor(mean) : mean) : 0;
  const [delay, interval] = [asNumber(fields.delay), asNumber(fields.interval, 1)];
  const end = delay + Math.max(0, count - 1) * interval;
  return {
    wave,
    index,
    fields,
    kind,
    who,
    entrance: asString(fields.entrance) ?? '',
    count,
    delay,
    interval,
    end,
  };
}

/** When each wave and group of a wave set comes at a depth. A wave in which nobody comes takes no time. */
export function schedule(set: unknown, depth: number, library: Library): WavePlan[] {
  let clock = 0;
  return asList(asFields(set).waves).map((written, index) => {
    const fields = asFields(written);
    const groups = asList(fields.groups).map((group, at) => planGroup(group, index, at, depth, library));
    const ends = groups.filter(({ count }) => count > 0).map(({ end }) => end);
    const [start, length] = [clock + asNumber(fields.delay), Math.max(0, ...ends)];
    if (ends.length > 0) clock = start + length;
    return { index, fields, name: asString(fields.id) ?? `wave ${index + 1}`, start, length, groups };
  });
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
    const members = membersOf(group, depth, library).map(({ value }) => value);
    const weightOf = (unit: Fields) => (members.length === 1 ? 1 : asNumber(unit.weight, 1));
    const weights = members.reduce((sum, unit) => sum + weightOf(unit), 0);
    for (const unit of members) {
      const mean = (field: string) => estimateAt(unit[field], depth, [unit, goldRules]).mean;
      for (const [at, measure] of MEASURES.entries()) {
        sums[at] = (sums[at] ?? 0) + (group.count * measure.each(mean) * weightOf(unit)) / weights;
      }
    }
  }
  return sums;
}
