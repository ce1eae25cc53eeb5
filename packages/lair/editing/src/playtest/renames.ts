import type { Rename, Session } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { mapRunIds, type World } from '@lair/sim';
import { playtestOf } from './playtest.ts';

/** A World keeps a copy of a definition that has gone, and would take no more edits to it. */
function renameInWorld(world: World, { kind, from, to }: Rename): void {
  if (!Object.hasOwn(world.retired, `${kind}/${from}`)) return;
  const lead = (of: string, id: string) => (of === kind && id === from ? to : id);
  Object.assign(world.run, mapRunIds(world.run, lead));
  for (const unit of world.units) unit.definition = lead(unit.kind, unit.definition);
  for (const list of ['traps', 'items'] as const)
    for (const thing of world[list]) thing.definition = lead(list, thing.definition);
}

/** Keeps the playtest on a definition that is renamed. */
export function followRenames(session: Session): void {
  const { loading, renames } = session;
  const playtest = playtestOf(session);
  loading.changed.listen(() => {
    for (const { kind, from, to } of renames.madeIn(asLair(loading.good).content))
      playtest.followRename(kind, from, to);
  });
  // This comes before the game is handed any later content.
  session.changed.listen(() => {
    const { world, game } = playtest.element ?? {};
    if (world && game) for (const rename of renames.madeIn(game.content)) renameInWorld(world, rename);
  });
}
