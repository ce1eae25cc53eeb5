import { asFields, asList, asNumber, freeItemId, type Fields } from '@lairsmith/editor/toolkit';
import type { JsonEdit } from '@lairsmith/packs';

/** The two lists that a room picks from. Each is named for its kind. */
export type Pool = 'layouts' | 'waves';

/** A definition's id or a `#tag`, for one of a room's pools. */
export interface Filling {
  pool: Pool;
  reference: string;
}

/** A campaign's rooms, whatever its text holds. */
export const roomsOf = (campaign: Fields): Fields[] => asList(campaign.rooms).map(asFields);

/** The ids and tags in one of a room's pools. */
export const poolOf = (room: Fields | undefined, pool: Pool): string[] => asList(room?.[pool]).map(String);

/** Adds a room at the end. It is like the last, but for what it is filled with. */
export function addRoom(campaign: Fields, filling?: Filling): JsonEdit[] {
  const rooms = roomsOf(campaign);
  const { layouts = [], generator, waves = [] } = rooms.at(-1) ?? {};
  const value = {
    id: freeItemId(`room-${rooms.length + 1}`, rooms),
    layouts,
    ...(generator !== undefined && filling?.pool !== 'layouts' && { generator }),
    waves,
    ...(filling && { [filling.pool]: [filling.reference] }),
  };
  return [{ op: 'insert', path: ['rooms', rooms.length], value }];
}

/** Removes a room. The repeat still starts at the same room, or else at the nearest. */
export function removeRoom(campaign: Fields, index: number): JsonEdit[] {
  const from = asNumber(campaign.repeatFrom);
  const next = Math.min(index + 1 < from ? from - 1 : from, roomsOf(campaign).length - 1);
  return [{ op: 'remove', path: ['rooms', index] }, ...(next === from ? [] : setRepeat(next))];
}

/** Moves a room to another place. The repeat still starts at the same depth. */
export const moveRoom = (from: number, to: number): JsonEdit[] => [{ op: 'move', path: ['rooms', from], to }];

/** Has the rooms repeat from a depth on, or with 0 has the run end. */
export const setRepeat = (depth: number): JsonEdit[] => [
  depth > 0 ? { op: 'set', path: ['repeatFrom'], value: depth } : { op: 'remove', path: ['repeatFrom'] },
];

/** Sets what a room picks from. Layouts take the place of its generator, which would win over them. */
export function setPool(
  campaign: Fields,
  index: number,
  pool: Pool,
  references: readonly string[],
): JsonEdit[] {
  const dropsGenerator = pool === 'layouts' && roomsOf(campaign)[index]?.generator !== undefined;
  return [
    { op: 'set', path: ['rooms', index, pool], value: [...new Set(references)] },
    ...(dropsGenerator ? [{ op: 'remove' as const, path: ['rooms', index, 'generator'] }] : []),
  ];
}

/** Puts something in a room, in place of what it has or beside it. The index after the last makes a new room. */
export function fillRoom(campaign: Fields, index: number, filling: Filling, isAdded = false): JsonEdit[] {
  const room = roomsOf(campaign)[index];
  if (!room) return addRoom(campaign, filling);
  const { pool, reference } = filling;
  return setPool(campaign, index, pool, [...(isAdded ? poolOf(room, pool) : []), reference]);
}
