import type { KindName } from '../content.ts';
import type { RunRecord } from '../world.ts';

/** A saved run with each of its ids passed through `lead`, which follows a rename or gives nothing for what is gone. */
export function mapRunIds(
  run: RunRecord,
  lead: (kind: KindName, id: string) => string | undefined,
): RunRecord {
  const one = (kind: KindName, id: string) => (id && lead(kind, id)) ?? '';
  const all = (kind: KindName, ids: string[]) => ids.flatMap((id) => lead(kind, id) ?? []);
  return {
    ...run,
    campaign: one('campaigns', run.campaign),
    room: { ...run.room, layout: one('layouts', run.room.layout), waves: one('waves', run.room.waves) },
    rewards: all('rewards', run.rewards),
    monsters: all('monsters', run.monsters),
    ...(run.monsterModifiers && {
      monsterModifiers: run.monsterModifiers.filter((_, index) => one('monsters', run.monsters[index] ?? '')),
    }),
    unlocks: { traps: all('traps', run.unlocks.traps), rewards: all('rewards', run.unlocks.rewards) },
  };
}
