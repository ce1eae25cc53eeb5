import type { Game } from '@lair/host';
import { mapRunIds, RULES_VERSION, type KindName, type RunRecord } from '@lair/sim';
import { bareName } from '@lairsmith/core';
import type { Message } from '../words.ts';
import { packsOf, type Save, type Snapshot } from './saves.ts';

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
  learned: Save['learned'];
}

/** Why a snapshot does not hold, though every pack is as it was. */
function restartReason({ packs, snapshot }: Save, loaded: Save['packs']): string {
  if (!snapshot) return 'differs-partial';
  return packs.some(({ id }, at) => id !== loaded[at]?.id) ? 'differs-order' : 'differs-rules';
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
  else if (!snapshot) {
    if (differences.length === 0) differences.push({ name: restartReason(save, now) });
    differences.push({ name: 'differs-restart', values: { depth: record.depth } });
  }
  return { differences, snapshot, record: record.campaign ? record : undefined, learned: save.learned };
}
