import type { KindName } from '../content.ts';
import type { Values } from '../variables/state.ts';
import { start, type RunRecord, type Status } from '../world.ts';

/** A run that was saved under earlier rules, with the keys that it lacks at their first values. */
export function completeRun(run: RunRecord): RunRecord {
  const { campaign: id, seed, depth, room, unlocks } = run;
  const blank = { campaign: {}, gold: 0, keeper: '', mutators: [], settings: {} };
  return { ...start('run', { id, seed, depth, room, unlocks, ...blank }), ...run };
}

/** Follows a rename, or gives nothing for what is gone. */
export type Lead = (kind: KindName, id: string) => string | undefined;

/** What is spent is noted as `kind/id`, and for a trigger with more after it. A unit's own triggers have neither. */
export function mapSpentKey(key: string, lead: Lead): string {
  const [kind, id, ...rest] = key.split('/');
  return id ? [kind, lead(kind as KindName, id) ?? id, ...rest].join('/') : key;
}

/** A saved run with each of its ids passed through `lead`, which follows a rename or gives nothing for what is gone. */
export function mapRunIds(saved: RunRecord, lead: Lead): RunRecord {
  const run = completeRun(saved);
  const one = (kind: KindName, id: string) => (id && lead(kind, id)) ?? '';
  const all = (kind: KindName, ids: readonly string[]) => ids.flatMap((id) => lead(kind, id) ?? []);
  const holders = <Holder extends { definition: string }>(kind: KindName, list: readonly Holder[]) =>
    list
      .map((holder) => ({ ...holder, definition: one(kind, holder.definition) }))
      .filter(({ definition }) => definition);
  const statuses = (list: Status[]) => holders('statuses', list);
  const values = (record: Values): Values =>
    Object.fromEntries(
      Object.entries(record).flatMap(([id, value]) => all('variables', [id]).map((to) => [to, value])),
    );
  const spent = (keys: readonly string[] = []) => keys.map((key) => mapSpentKey(key, lead));
  return {
    ...run,
    spent: spent(run.spent),
    campaign: one('campaigns', run.campaign),
    room: { ...run.room, layout: one('layouts', run.room.layout), waves: one('waves', run.room.waves) },
    keeper: one('keepers', run.keeper),
    mutators: all('rewards', run.mutators),
    rewards: all('rewards', run.rewards),
    settings: values(run.settings),
    variables: values(run.variables),
    keeperVariables: values(run.keeperVariables),
    statuses: statuses(run.statuses),
    inventory: holders('items', run.inventory),
    monsters: all('monsters', run.monsters),
    monsterStates: run.monsterStates
      .filter((_, index) => one('monsters', run.monsters[index] ?? ''))
      .map((state) => ({
        ...state,
        spent: spent(state.spent),
        statuses: statuses(state.statuses),
        variables: values(state.variables),
      })),
    unlocks: { traps: all('traps', run.unlocks.traps), rewards: all('rewards', run.unlocks.rewards) },
  };
}
