import type { TimelineRoles } from '@lairsmith/packs';
import { estimate } from '../definitions/estimate.ts';
import type { Library } from '../definitions/library.ts';
import { asFields, asList, asNumber, asString, valueAt, type Fields } from '../definitions/plain.ts';

/** A group as it is written. Times are seconds from its wave's start. */
export interface Group {
  wave: number;
  index: number;
  fields: Fields;
  /** The field that says who comes, the kind that it names, and its value: a full id or a `#tag`. */
  whoKey: string;
  kind: string;
  who: string;
  /** The id of the point that it comes from. Empty for any. */
  lane: string;
  delay: number;
  interval: number;
}

/** What a group comes to in the game. */
export interface Outcome {
  count: number;
  /** When the last one comes. */
  end: number;
  /** The full id of who comes, where a `#tag` leaves a choice. */
  definition?: string;
}

/** Works out what each group of a wave set comes to. */
export type Planner = (group: Group) => Outcome;

/** A group and what it comes to. */
export type GroupPlan = Group & Outcome;

/** A wave and when it comes. `start` counts from the start of the set. */
export interface WavePlan {
  index: number;
  fields: Fields;
  name: string;
  start: number;
  length: number;
  groups: GroupPlan[];
}

/** The timing that the roles declare, for a game with no planner of its own. A rolled count is its average. */
export const plainPlanner =
  (roles: TimelineRoles, library: Library): Planner =>
  ({ fields, kind, who, delay, interval }) => {
    const { min, max, mean } = estimate(fields[roles.groups.count] ?? 1, []);
    const count = Math.max(0, min === max ? Math.floor(mean) : mean);
    const definition = who.startsWith('#')
      ? library.usable(kind).find(({ inGame }) => asList(inGame.tags).includes(who.slice(1)))?.id
      : who;
    return { count, end: delay + Math.max(0, count - 1) * interval, definition };
  };

function readGroup(roles: TimelineRoles, written: unknown, wave: number, index: number): Group {
  const { groups, who } = roles;
  const fields = asFields(written);
  const keys = Object.keys(who);
  const whoKey = keys.find((key) => fields[key] !== undefined) ?? keys[0] ?? '';
  return {
    wave,
    index,
    fields,
    whoKey,
    kind: who[whoKey] ?? '',
    who: asString(fields[whoKey]) ?? '',
    lane: asString(fields[groups.at ?? '']) ?? '',
    delay: asNumber(fields[groups.delay]),
    interval: asNumber(fields[groups.interval], asNumber(roles.group.properties?.[groups.interval]?.default)),
  };
}

/** When each wave and group of a wave set comes. A wave in which nobody comes takes no time. */
export function schedule(roles: TimelineRoles, set: unknown, planner: Planner): WavePlan[] {
  let clock = 0;
  return asList(valueAt(set, [roles.waves.list])).map((written, index) => {
    const fields = asFields(written);
    const groups = asList(fields[roles.groups.list])
      .map((group, at) => readGroup(roles, group, index, at))
      .map((group) => ({ ...group, ...planner(group) }));
    const ends = groups.filter(({ count }) => count > 0).map(({ end }) => end);
    const [start, length] = [clock + asNumber(fields[roles.waves.delay ?? '']), Math.max(0, ...ends)];
    if (ends.length > 0) clock = start + length;
    return { index, fields, name: asString(fields.id) ?? `wave ${index + 1}`, start, length, groups };
  });
}
