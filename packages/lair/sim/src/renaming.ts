import { mapRunIds, mapSpentKey } from './campaign/records.ts';
import { forgetSim, holdersIn } from './systems.ts';
import type { World } from './world.ts';

/** A definition's change of id. */
interface Rename {
  kind: string;
  from: string;
  to: string;
}

function moveKey(record: Record<string, number>, from: string, to: string): void {
  if (!(from in record)) return;
  record[to] = record[from]!;
  delete record[from];
}

/** Points a World at the new id of a definition that a reload took away, so that later edits to it reach the game. */
export function followRename(world: World, rename: Rename): void {
  const { kind, from, to } = rename;
  const { room, units } = world;
  const lead = (of: string, id: string) => (of === kind && id === from ? to : id);
  for (const { spent } of [room, ...units, ...world.traps])
    for (const [index, key] of spent.entries()) spent[index] = mapSpentKey(key, lead);
  if (kind === 'actions')
    for (const key of Object.keys(room.cooldowns).filter((other) => other.endsWith(`/${from}`)))
      moveKey(room.cooldowns, key, key.slice(0, -from.length) + to);
  if (kind === 'variables') for (const { variables } of [room, ...units]) moveKey(variables, from, to);
  const isSpent = [world.run, ...world.run.monsterStates].some(({ spent }) =>
    spent.includes(`${kind}/${from}`),
  );
  if (kind !== 'variables' && !isSpent && !Object.hasOwn(world.retired, `${kind}/${from}`)) return;

  for (const run of [world.run, world.checkpoint]) Object.assign(run, mapRunIds(run, lead));
  for (const [square, id] of Object.entries(room.tiles)) room.tiles[square] = lead('tiles', id);
  for (const [of, holder] of holdersIn(world)) holder.definition = lead(of, holder.definition);
  forgetSim(world);
}
