import type { Game } from '@lairsmith/host';
import { field, type PackSource } from '@lairsmith/packs';
import {
  hashText,
  mapRunIds,
  RULES_VERSION,
  type KindName,
  type Replay,
  type RunRecord,
  type World,
} from '@lairsmith/sim';
import type { Static } from 'typebox';
import { bareName, type Message } from '../words.ts';
import type { Reading, Shelf } from './shelf.ts';

const SAVES = 'save:';

/** A value with a checksum, so that damage within it is found without knowing its shape. */
const sealed = <Value>() => field.object({ sum: field.integer(), value: field.anything<Value>() });
const seal = <Value>(value: Value) => ({ sum: hashText(JSON.stringify(value)), value });
const isWhole = ({ sum, value }: { sum: number; value: unknown }) => seal(value).sum === sum;

/** The very moment of a save. It holds only under the same rules and content. */
interface Snapshot {
  rules: number;
  content: string;
  world: World;
  replay?: Replay;
}

const stored = field.object({
  format: field.integer(),
  // Past the range of a Date, showing it would throw.
  savedAt: field.number({ min: 0, max: 8.64e15 }),
  packs: field.list(field.object({ id: field.string(), version: field.string(), hash: field.integer() })),
  record: sealed<RunRecord>(),
  snapshot: field.optional(sealed<Snapshot>()),
});

/** A saved run. */
export interface Save extends Pick<Static<typeof stored>, 'savedAt' | 'packs'> {
  /** The run at the start of its room. */
  record: RunRecord;
  snapshot: Snapshot | undefined;
}

/** A slot on the shelf, and what is in it. */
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

const packsOf = ({ packs }: Game) =>
  packs.map(({ id, version, source }) => ({ id, version, hash: hashOf(source) }));

/** A slot that no save has. */
export const newSlot = (): string =>
  `${SAVES}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Saves a run. False if there was no room for all of it; the room's start is then tried alone. */
export function writeSave(
  shelf: Shelf,
  slot: string,
  game: Game,
  world: World,
  replay: Replay | undefined,
): boolean {
  const save = { savedAt: Date.now(), packs: packsOf(game), record: seal(world.checkpoint) };
  const snapshot = seal<Snapshot>({ rules: RULES_VERSION, content: game.hash, world, replay });
  if (shelf.write(slot, { ...save, snapshot })) return true;
  const old = readSave(shelf, slot);
  if (!('value' in old) || old.value.record.depth < world.run.depth) shelf.write(slot, save);
  return false;
}

function readSave(shelf: Shelf, slot: string): SaveEntry {
  const reading = shelf.read(slot, stored) ?? { problem: 'damaged' };
  if ('problem' in reading) return { slot, ...reading };
  const { savedAt, packs, record, snapshot } = reading.value;
  if (!isWhole(record)) return { slot, problem: 'damaged' };
  return {
    slot,
    value: {
      savedAt,
      packs,
      record: record.value,
      snapshot: snapshot && isWhole(snapshot) ? snapshot.value : undefined,
    },
  };
}

/** Every save, the latest first. */
export function listSaves(shelf: Shelf): SaveEntry[] {
  const timeOf = (entry: SaveEntry) => ('value' in entry ? entry.value.savedAt : 0);
  return shelf
    .names(SAVES)
    .map((slot) => readSave(shelf, slot))
    .toSorted((a, b) => timeOf(b) - timeOf(a));
}

/** An id as it is now, through its pack's `renamed`; nothing if it is gone. */
export function currentId(game: Game, kind: KindName, id: string): string | undefined {
  const pack = game.packs.find((loaded) => id.startsWith(`${loaded.id}:`));
  const renames = new Map(Object.entries(pack?.manifest.renamed[kind] ?? {}));
  for (let name: string | undefined = bareName(id), hops = 0; pack && name && hops <= renames.size; hops++) {
    if (Object.hasOwn(game.content[kind], `${pack.id}:${name}`)) return `${pack.id}:${name}`;
    name = renames.get(name);
  }
  return undefined;
}

/** How a save goes on under the packs that are loaded now. */
export interface Resumption {
  /** What the player must be told first. Empty when nothing differs. */
  differences: Message[];
  /** The exact moment, if it still holds. */
  snapshot: Snapshot | undefined;
  /** The room's start, without what is gone; nothing if the campaign itself is. */
  record: RunRecord | undefined;
}

/** Compares a save with the loaded packs. */
export function planResumption(game: Game, save: Save): Resumption {
  const now = packsOf(game);
  const differences = save.packs.flatMap(({ id: pack, version, hash }): Message[] => {
    const loaded = now.find(({ id }) => id === pack);
    if (!loaded) return [{ name: 'differs-missing', values: { pack, version } }];
    if (loaded.version !== version)
      return [{ name: 'differs-version', values: { pack, old: version, version: loaded.version } }];
    return loaded.hash === hash ? [] : [{ name: 'differs-changed', values: { pack } }];
  });
  for (const { id: pack, version } of now)
    if (!save.packs.some(({ id }) => id === pack))
      differences.push({ name: 'differs-added', values: { pack, version } });
  const lost = new Set<string>();
  const record = mapRunIds(save.record, (kind, id) => currentId(game, kind, id) ?? void lost.add(id));
  if (lost.size > 0) differences.push({ name: 'differs-lost', values: { names: [...lost].join(', ') } });
  const snapshot =
    save.snapshot?.rules === RULES_VERSION && save.snapshot.content === game.hash ? save.snapshot : undefined;
  if (!record.campaign) differences.push({ name: 'differs-campaign' });
  else if (!snapshot) differences.push({ name: 'differs-restart', values: { depth: record.depth } });
  return { differences, snapshot, record: record.campaign ? record : undefined };
}
