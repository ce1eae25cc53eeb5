import type { Game } from '@lair/host';
import { field } from '@lairsmith/packs';
import type { Unlocks, World } from '@lair/sim';
import type { Static } from 'typebox';
import { usable, type Store, type Transaction } from '@lairsmith/mods';
import { currentId } from './resumption.ts';

const BOARD_SIZE = 10;

const score = field.object({
  gold: field.number(),
  depth: field.integer(),
  won: field.boolean(),
  seed: field.number(),
  at: field.number(),
});
const storedBoard = field.object({ format: field.integer(), scores: field.list(score) });
const ids = field.list(field.string());
const storedUnlocks = field.object({ format: field.integer(), traps: ids, rewards: ids });

/** A finished run on a leaderboard. */
export type Score = Static<typeof score>;

/** What a finished run leaves behind. */
export interface Outcome {
  score: Score;
  board: Score[];
  /** What this run won for later ones. */
  unlocked: Unlocks;
}

/** Scores compare only under the same packs, so each set of them has its own boards. */
const boardName = ({ packs }: Game, campaign: string) =>
  `scores:${campaign}:${packs
    .map(({ id, version }) => `${id}@${version}`)
    .toSorted()
    .join()}`;

const unlocksName = (campaign: string) => `unlocks:${campaign}`;
const boardIn = (record: unknown) => usable(storedBoard, record)?.scores ?? [];
const unlocksIn = (record: unknown): Unlocks => usable(storedUnlocks, record) ?? { traps: [], rewards: [] };

/** The best runs of a campaign with these packs. */
export const readBoard = (store: Store, game: Game, campaign: string): Score[] =>
  boardIn(store.get(boardName(game, campaign)));

/** What earlier runs won, as far as the loaded packs have it. The rest stays stored. */
export function readUnlocks(store: Store, game: Game, campaign: string): Unlocks {
  const all = unlocksIn(store.get(unlocksName(campaign)));
  const present = (kind: keyof Unlocks) => all[kind].flatMap((id) => currentId(game, kind, id) ?? []);
  return { traps: present('traps'), rewards: present('rewards') };
}

function outcomeAfter(scores: Score[], before: Unlocks, { run, phase, checkpoint }: World): Outcome {
  const entry = {
    gold: run.ledger.collected,
    depth: run.depth,
    won: phase === 'won',
    seed: run.seed,
    at: Date.now(),
  };
  const board = [...scores, entry].toSorted((a, b) => b.gold - a.gold).slice(0, BOARD_SIZE);
  // A run lists its latest unlock last, also when it had it before.
  const won = (kind: keyof Unlocks) =>
    run.unlocks[kind].filter(
      (id, index) =>
        !before[kind].includes(id) ||
        (id !== checkpoint.unlocks[kind][index] && id === run.unlocks[kind].at(-1)),
    );
  return { score: entry, board, unlocked: { traps: won('traps'), rewards: won('rewards') } };
}

/** How a finished run stands among those that this tab knows of. Nothing is stored. */
export function previewOutcome(store: Store, game: Game, world: World): Outcome {
  const { campaign } = world.run;
  return outcomeAfter(readBoard(store, game, campaign), unlocksIn(store.get(unlocksName(campaign))), world);
}

/** Puts a finished run on its leaderboard, and keeps what it unlocked. */
export async function recordOutcome(records: Transaction, game: Game, world: World): Promise<Outcome> {
  const [board, unlocks] = [boardName(game, world.run.campaign), unlocksName(world.run.campaign)];
  const before = unlocksIn(await records.get(unlocks));
  const outcome = outcomeAfter(boardIn(await records.get(board)), before, world);
  const merged = (kind: keyof Unlocks) => [
    ...before[kind].filter((id) => !outcome.unlocked[kind].includes(id)),
    ...outcome.unlocked[kind],
  ];
  await records.write(unlocks, { traps: merged('traps'), rewards: merged('rewards') });
  await records.write(board, { scores: outcome.board });
  return outcome;
}
