import type { Game } from '@lair/host';
import { field, type PackSource } from '@lairsmith/packs';
import { hashText, uniqueName } from '@lairsmith/core';
import { completeRun, RULES_VERSION, type Replay, type RunRecord, type World } from '@lair/sim';
import type { Static } from 'typebox';
import { checked, stamp, type Reading, type Store, type Transaction } from '@lairsmith/mods';
import { seal, sealed, unseal } from './checksum.ts';
import { partOf, partsAfter, partsOf } from './replay-parts.ts';

/** How the name of every save starts. */
export const SAVES = 'save:';

/** The very moment of a save. It holds only under the same rules and content. */
export interface Snapshot {
  rules: number;
  content: string;
  world: World;
  /** The replay, after its `replayParts` that are stored apart. */
  replay?: Replay;
  replayParts?: number;
}

const stored = field.object({
  format: field.integer(),
  stamp: field.optional(stamp),
  // Past the range of a Date, showing it would throw.
  savedAt: field.number({ min: 0, max: 8.64e15 }),
  packs: field.list(field.object({ id: field.string(), version: field.string(), hash: field.integer() })),
  record: sealed<RunRecord>(),
  snapshot: field.optional(sealed<Snapshot>()),
  /** What the player has done of all that the hints teach. */
  learned: field.optional(field.list(field.string())),
});

/** A saved run. */
export interface Save extends Pick<Static<typeof stored>, 'savedAt' | 'packs' | 'learned'> {
  /** The run at the start of its room. */
  record: RunRecord;
  snapshot: Snapshot | undefined;
}

/** A slot in the store, and what is in it. */
export type SaveEntry = { slot: string } & Reading<Save>;

const hashes = new WeakMap<PackSource, number>();

function hashOf(source: PackSource): number {
  const decoder = new TextDecoder('latin1');
  const files = [...source.files].toSorted(([a], [b]) => (a < b ? -1 : 1));
  const hash =
    hashes.get(source) ??
    hashText(files.map(([path, bytes]) => `${path} ${hashText(decoder.decode(bytes))}`).join());
  hashes.set(source, hash);
  return hash;
}

/** The loaded packs, as a save lists them. */
export const packsOf = ({ packs }: Game) =>
  packs.map(({ id, version, source }) => ({ id, version, hash: hashOf(source) }));

/** A slot that no save has. */
export const newSlot = (): string => SAVES + uniqueName();

/** The record that saves a run as it is now. */
export function saveRecord(game: Game, world: World, replay: Replay | undefined, learned: string[]) {
  const replayParts = replay && partsAfter(world.tick);
  const snapshot = seal<Snapshot>({
    rules: RULES_VERSION,
    content: game.hash,
    world,
    replay: replay && { ...replay, ...partOf(replay, replayParts ?? 0) },
    replayParts,
  });
  return { savedAt: Date.now(), packs: packsOf(game), record: seal(world.checkpoint), snapshot, learned };
}

/** Checks a stored save. A damaged snapshot is left out. */
export function readSave(value: unknown): Reading<Save> {
  const reading = checked(stored, value);
  if ('problem' in reading) return reading;
  const { savedAt, packs, learned, snapshot } = reading.value;
  const record = unseal(reading.value.record);
  return record
    ? { value: { savedAt, packs, learned, record: completeRun(record), snapshot: unseal(snapshot) } }
    : { problem: 'damaged' };
}

/** Every save, the latest first. */
export function listSaves(store: Store): SaveEntry[] {
  const timeOf = (entry: SaveEntry) => ('value' in entry ? entry.value.savedAt : 0);
  return store
    .names(SAVES)
    .map((slot) => ({ slot, ...readSave(store.get(slot)) }))
    .toSorted((a, b) => timeOf(b) - timeOf(a));
}

/** Deletes a save and its replay. */
export async function removeSave(records: Transaction, slot: string): Promise<void> {
  for (const name of [slot, ...(await records.names(partsOf(slot)))]) await records.remove(name);
}
