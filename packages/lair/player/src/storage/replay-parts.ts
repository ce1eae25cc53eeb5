// A replay grows for as long as its run. A save holds only its last minutes, and the rest is written once, in parts.
import { field } from '@lairsmith/packs';
import { TICKS_PER_SECOND, type Replay } from '@lair/sim';
import { usable, type Store } from '@lairsmith/mods';
import { seal, sealed, unseal } from './checksum.ts';

/** The length of a part. */
const PART_TICKS = 120 * TICKS_PER_SECOND;

type Part = Pick<Replay, 'commands' | 'hashes'>;

const storedPart = field.object({ format: field.integer(), part: sealed<Part>() });

/** How the names of a save's parts start. */
export const partsOf = (slot: string): string => `replay:${slot}:`;

/** How many parts are complete after so many ticks. */
export const partsAfter = (ticks: number): number => Math.floor(ticks / PART_TICKS);

/** The part of a replay with this number. */
export function partOf({ commands, hashes }: Replay, index: number): Part {
  const isInPart = ([tick]: [number, unknown]) => partsAfter(tick) === index;
  return { commands: commands.filter(isInPart), hashes: hashes.filter(isInPart) };
}

/** The records of the parts from one number up to another, by name. */
export function partRecords(slot: string, replay: Replay, from: number, to: number): Record<string, object> {
  const indexes = Array.from({ length: to - from }, (_, step) => from + step);
  return Object.fromEntries(
    indexes.map((index) => [partsOf(slot) + index, { part: seal(partOf(replay, index)) }]),
  );
}

/** A whole replay, from so many stored parts and the save's own end of it. Nothing if a part is damaged. */
export function joinReplay(store: Store, slot: string, count: number, end: Replay): Replay | undefined {
  const parts: Part[] = [];
  for (let index = 0; index < count; index++) {
    const part = unseal(usable(storedPart, store.get(partsOf(slot) + index))?.part);
    if (!part) return undefined;
    parts.push(part);
  }
  parts.push(end);
  return {
    ...end,
    commands: parts.flatMap(({ commands }) => commands),
    hashes: parts.flatMap(({ hashes }) => hashes),
  };
}
