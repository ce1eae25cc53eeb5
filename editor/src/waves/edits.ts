import { bareName } from '@lairsmith/core';
import {
  idFrom,
  isNeeded,
  withAllowedNumbers,
  type JsonEdit,
  type Path,
  type TimelineRoles,
} from '@lairsmith/packs';
import { asString, freeItemId, type Fields } from '../definitions/plain.ts';
import type { GroupPlan, WavePlan } from './schedule.ts';

/** A wave, or a group in it. */
export interface Selection {
  wave: number;
  group?: number;
  /** The user did not pick it: it is what is left after a deletion. So Delete leaves it alone. */
  isLeftOver?: boolean;
}

/** Edits, and what is selected after them. */
export interface WaveEdit {
  edits: JsonEdit[];
  selection: Selection;
}

/** Where a wave set holds a wave or a group. */
export const pathOf = ({ waves, groups }: TimelineRoles, { wave, group }: Selection): Path =>
  group === undefined ? [waves.list, wave] : [waves.list, wave, groups.list, group];

/** Adds a wave at an index, under an id that is free, if waves have ids. */
export function addWave(
  roles: TimelineRoles,
  waves: readonly WavePlan[],
  wave: number,
  { id: wish, ...fields }: Fields,
): WaveEdit {
  const id = freeItemId(
    asString(wish) ?? `wave-${wave + 1}`,
    waves.map((other) => other.fields),
  );
  const value = { ...(roles.wave.properties?.id && { id }), ...fields };
  return { edits: [{ op: 'insert', path: pathOf(roles, { wave }), value }], selection: { wave } };
}

/** Adds a group to a wave, under an id that is free there, if groups have ids. */
export function addGroup(
  roles: TimelineRoles,
  { index: wave, groups }: WavePlan,
  { id: wish, ...fields }: Fields,
): WaveEdit {
  const who = Object.keys(roles.who)
    .map((key) => asString(fields[key]))
    .find(Boolean);
  const id = freeItemId(
    asString(wish) ?? (idFrom(bareName(who ?? '')) || 'group'),
    groups.map((group) => group.fields),
  );
  const selection = { wave, group: groups.length };
  const value = { ...(roles.group.properties?.id && { id }), ...withAllowedNumbers(roles.group, fields) };
  return { edits: [{ op: 'insert', path: pathOf(roles, selection), value }], selection };
}

/** Changes some fields of a group. One given as `undefined` is unset. */
export function setGroupFields(
  roles: TimelineRoles,
  { wave, index: group }: GroupPlan,
  fields: Fields,
): WaveEdit {
  const selection = { wave, group };
  const edits = Object.entries(withAllowedNumbers(roles.group, fields)).map(([key, value]): JsonEdit => {
    const path = [...pathOf(roles, selection), key];
    return value === undefined ? { op: 'remove', path } : { op: 'set', path, value };
  });
  return { edits, selection };
}

/** Takes out a wave or a group. */
export const removeSelected = (roles: TimelineRoles, selection: Selection): WaveEdit => ({
  edits: [{ op: 'remove', path: pathOf(roles, selection) }],
  selection: {
    wave: selection.group === undefined ? Math.max(0, selection.wave - 1) : selection.wave,
    isLeftOver: true,
  },
});

/** Puts a wave elsewhere in the order. */
export const moveWave = (roles: TimelineRoles, wave: number, to: number): WaveEdit => ({
  edits: [{ op: 'move', path: pathOf(roles, { wave }), to }],
  selection: { wave: to },
});

/** A time in a lane. */
export interface Slot {
  lane: string;
  delay: number;
}

/** The fields that put a group at a time in a lane. */
export const slotFields = ({ groups, group }: TimelineRoles, { lane, delay }: Slot): Fields => ({
  [groups.delay]: delay,
  ...(groups.at !== undefined && { [groups.at]: lane || (isNeeded(group, groups.at) ? '' : undefined) }),
});

/** Puts a group, or a copy of it, at a time in a lane of a wave. */
export function moveGroup(
  roles: TimelineRoles,
  group: GroupPlan,
  to: WavePlan,
  slot: Slot,
  isCopy: boolean,
): WaveEdit {
  const fields = slotFields(roles, slot);
  if (!isCopy && to.index === group.wave) return setGroupFields(roles, group, fields);
  const { edits, selection } = addGroup(roles, to, { ...group.fields, ...fields });
  const removal = isCopy ? [] : removeSelected(roles, { wave: group.wave, group: group.index }).edits;
  return { edits: [...edits, ...removal], selection };
}

/** Makes a group last some seconds: with more or fewer units if its count is a plain number, else by its pace. */
export function stretchGroup(
  roles: TimelineRoles,
  group: GroupPlan,
  seconds: number,
  keepsCount: boolean,
): WaveEdit {
  const { count, interval } = roles.groups;
  const isCounted = typeof group.fields[count] === 'number' && group.interval > 0;
  if (isCounted && !keepsCount)
    return setGroupFields(roles, group, { [count]: Math.max(1, Math.round(seconds / group.interval) + 1) });
  const pace = Math.max(0, seconds) / Math.max(1, group.count - 1);
  return setGroupFields(roles, group, { [interval]: Math.round(pace * 20) / 20 });
}
