import type { Game } from '@lair/host';
import { field } from '@lairsmith/packs';
import type { Unlocks, World } from '@lair/sim';
import type { Static } from 'typebox';
import { usable, type Store, type Transaction } from '@lairsmith/mods';
import { choicesCode, NO_CHOICES, parseChoices, type Choices } from './choices.ts';
import { currentId } from './resumption.ts';

const BOARD_SIZE = 10;
/** What parts a board's packs from its choices, if it has any. */
const CHOSEN = '|';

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

/** Scores compare only under the same packs and choices, so each set of them has its own board. */
const boardName = ({ packs }: Game, campaign: string, choices: Choices) =>
  `scores:${campaign}:${packs
    .map(({ id, version }) => `${id}@${version}`)
    .toSorted()
    .join()}${choicesCode(choices) && CHOSEN}${choicesCode(choices)}`;

const unlocksName = (campaign: string) => `unlocks:${campaign}`;
const boardIn = (record: unknown) => usable(storedBoard, record)?.scores ?? [];
const unlocksIn = (record: unknown): Unlocks => usable(storedUnlocks, record) ?? { traps: [], rewards: [] };

/** The best runs of a campaign with these packs and choices. */
export const readBoard = (store: Store, game: Game, campaign: string, choices = NO_CHOICES): Score[] =>
  boardIn(store.get(boardName(game, campaign, choices)));

/** The choices under which a campaign has a board with these packs. With none at all, the campaign's own. */
export function boardChoices(store: Store, game: Game, campaign: string): Choices[] {
  const prefix = boardName(game, campaign, NO_CHOICES) + CHOSEN;
  const chosen = store.names(prefix).flatMap((name) => parseChoices(name.slice(prefix.length)) ?? []);
  return chosen.length > 0 && readBoard(store, game, campaign).length === 0
    ? chosen
    : [NO_CHOICES, ...chosen];
}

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
  const board = readBoard(store, game, campaign, world.run);
  return outcomeAfter(board, unlocksIn(store.get(unlocksName(campaign))), world);
}

/** Puts a finished run on its leaderboard, and keeps what it unlocked. */
export async function recordOutcome(records: Transaction, game: Game, world: World): Promise<Outcome> {
  const [board, unlocks] = [boardName(game, world.run.campaign, world.run), unlocksName(world.run.campaign)];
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
