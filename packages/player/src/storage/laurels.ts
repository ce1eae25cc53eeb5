import type { Game } from '@lairsmith/host';
import { field } from '@lairsmith/packs';
import type { Unlocks, World } from '@lairsmith/sim';
import type { Static } from 'typebox';
import { currentId } from './saves.ts';
import type { Shelf } from './shelf.ts';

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
  stored: boolean;
}

/** Scores compare only under the same packs, so each set of them has its own boards. */
const boardName = ({ packs }: Game, campaign: string) =>
  `scores:${campaign}:${packs
    .map(({ id, version }) => `${id}@${version}`)
    .toSorted()
    .join()}`;

/** The best runs of a campaign with these packs. */
export function readBoard(shelf: Shelf, game: Game, campaign: string): Score[] {
  const reading = shelf.read(boardName(game, campaign), storedBoard);
  return reading && 'value' in reading ? reading.value.scores : [];
}

function allUnlocks(shelf: Shelf, campaign: string): Unlocks {
  const reading = shelf.read(`unlocks:${campaign}`, storedUnlocks);
  return reading && 'value' in reading ? reading.value : { traps: [], rewards: [] };
}

/** What earlier runs won, as far as the loaded packs have it. The rest stays stored. */
export function readUnlocks(shelf: Shelf, game: Game, campaign: string): Unlocks {
  const present = (kind: keyof Unlocks) =>
    allUnlocks(shelf, campaign)[kind].flatMap((id) => currentId(game, kind, id) ?? []);
  return { traps: present('traps'), rewards: present('rewards') };
}

/** Puts a finished run on its leaderboard, and keeps what it unlocked. */
export function recordOutcome(shelf: Shelf, game: Game, { run, phase, checkpoint }: World): Outcome {
  const entry = {
    gold: run.ledger.collected,
    depth: run.depth,
    won: phase === 'won',
    seed: run.seed,
    at: Date.now(),
  };
  const board = [...readBoard(shelf, game, run.campaign), entry]
    .toSorted((a, b) => b.gold - a.gold)
    .slice(0, BOARD_SIZE);
  const before = allUnlocks(shelf, run.campaign);
  // A run lists its latest unlock last, also when it had it before.
  const won = (kind: keyof Unlocks) =>
    run.unlocks[kind].filter(
      (id, index) =>
        !before[kind].includes(id) ||
        (id !== checkpoint.unlocks[kind][index] && id === run.unlocks[kind].at(-1)),
    );
  const unlocked = { traps: won('traps'), rewards: won('rewards') };
  const merged = (kind: keyof Unlocks) => [
    ...before[kind].filter((id) => !unlocked[kind].includes(id)),
    ...unlocked[kind],
  ];
  const written = [
    shelf.write(`unlocks:${run.campaign}`, { traps: merged('traps'), rewards: merged('rewards') }),
    shelf.write(boardName(game, run.campaign), { scores: board }),
  ];
  return { score: entry, board, unlocked, stored: !written.includes(false) };
}
