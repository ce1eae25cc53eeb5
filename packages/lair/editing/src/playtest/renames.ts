import type { Session } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { followRename } from '@lair/sim';
import { playtestOf } from './playtest.ts';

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
    if (world && game) for (const rename of renames.madeIn(game.content)) followRename(world, rename);
  });
}
