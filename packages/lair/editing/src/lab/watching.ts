import { tell, type Session } from '@lairsmith/editor/toolkit';
import { commandsByTick } from '@lair/lab';
import type { Batch } from './batch.ts';
import { WorkerPool } from './worker-pool.ts';
import { playtestOf } from '../playtest/playtest.ts';

let pending: AbortController | undefined;

/** Shows one of a forecast's runs in the playtest. It is a recording, since a bot's own state cannot be rewound. */
export async function watchRun(session: Session, { game, plan }: Batch, seed: number): Promise<void> {
  pending?.abort();
  const { signal } = (pending = new AbortController());
  const pool = new WorkerPool();
  try {
    await pool.run(
      game.packs.map(({ source }) => source),
      [seed],
      async (runner) => {
        const replay = await runner.record(plan, seed);
        if (signal.aborted) return;
        const [end = 0] = replay.hashes.at(-1) ?? [];
        const { campaign, keeper, mutators, settings, start = {} } = plan.setup;
        const { layout, waves } = start;
        const choices = {
          campaign,
          keeper,
          mutators,
          settings,
          layout,
          waves,
          seed,
          wave: -1,
          bot: plan.bot,
        };
        await playtestOf(session).play(session, choices, { commands: commandsByTick(replay), end });
      },
      signal,
    );
  } catch (error) {
    if (!signal.aborted) tell(`That run cannot be shown. ${error instanceof Error ? error.message : ''}`);
  } finally {
    pool.terminate();
  }
}
