import type { JsonEdit, Path } from '@lairsmith/packs';
import { bareName, idFrom } from '../definitions/names.ts';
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
export interface WaveChange {
  edits: JsonEdit[];
  selection: Selection;
}

/** Where a wave set holds a wave or a group. */
export const pathOf = ({ wave, group }: Selection): Path =>
  group === undefined ? ['waves', wave] : ['waves', wave, 'groups', group];

/** Adds a wave, empty or as a copy of another, after the one it copies or else at the end. */
export function addWave(waves: readonly WavePlan[], like?: WavePlan): WaveChange {
  const wave = like ? like.index + 1 : waves.length;
  const id = freeItemId(
    asString(like?.fields.id) ?? `wave-${wave + 1}`,
    waves.map(({ fields }) => fields),
  );
  const { id: _, ...fields } = like?.fields ?? {};
  return { edits: [{ op: 'insert', path: pathOf({ wave }), value: { id, ...fields } }], selection: { wave } };
}

/** Adds a group to a wave, under an id that is free there. */
export function addGroup({ index: wave, groups }: WavePlan, { id: wish, ...fields }: Fields): WaveChange {
  const stem = asString(wish) ?? (idFrom(bareName(asString(fields.hero ?? fields.monster) ?? '')) || 'group');
  const selection = { wave, group: groups.length };
  const value = {
    id: freeItemId(
      stem,
      groups.map((group) => group.fields),
    ),
    ...fields,
  };
  return { edits: [{ op: 'insert', path: pathOf(selection), value }], selection };
}

/** Changes some fields of a group. One given as `undefined` is unset. */
export function changeGroup({ wave, index: group }: GroupPlan, fields: Fields): WaveChange {
  const selection = { wave, group };
  const edits = Object.entries(fields).map(([key, value]): JsonEdit => {
    const path = [...pathOf(selection), key];
    return value === undefined ? { op: 'remove', path } : { op: 'set', path, value };
  });
  return { edits, selection };
}

/** Takes out a wave or a group. */
export const removeSelected = (selection: Selection): WaveChange => ({
  edits: [{ op: 'remove', path: pathOf(selection) }],
  selection: {
    wave: selection.group === undefined ? Math.max(0, selection.wave - 1) : selection.wave,
    isLeftOver: true,
  },
});

/** Puts a wave elsewhere in the order. */
export const moveWave = (wave: number, to: number): WaveChange => ({
  edits: [{ op: 'move', path: pathOf({ wave }), to }],
  selection: { wave: to },
});

/** Puts a group, or a copy of it, at a time in a lane of a wave. */
export function moveGroup(
  group: GroupPlan,
  to: WavePlan,
  entrance: string,
  delay: number,
  isCopy: boolean,
): WaveChange {
  const fields = { delay, entrance: entrance || undefined };
  if (!isCopy && to.index === group.wave) return changeGroup(group, fields);
  const { edits, selection } = addGroup(to, { ...group.fields, ...fields });
  const removal = isCopy ? [] : removeSelected({ wave: group.wave, group: group.index }).edits;
  return { edits: [...edits, ...removal], selection };
}

/** Makes a group last some seconds: with more or fewer units if its count is a plain number, else by its pace. */
export function stretchGroup(group: GroupPlan, seconds: number, keepsCount: boolean): WaveChange {
  const isCounted = typeof group.fields.count === 'number' && group.interval > 0;
  if (isCounted && !keepsCount)
    return changeGroup(group, { count: Math.max(1, Math.round(seconds / group.interval) + 1) });
  const interval = Math.max(0, seconds) / Math.max(1, group.count - 1);
  return changeGroup(group, { interval: Math.round(interval * 20) / 20 });
}
