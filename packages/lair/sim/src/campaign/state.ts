import type { Status } from '../statuses/state.ts';
import type { Modifier } from '../units/state.ts';
import type { Values } from '../variables/state.ts';

/** A room that is, or could be, played. */
export interface RoomChoice {
  seed: number;
  /** Empty when the room is generated. */
  layout: string;
  /** Empty when the room has no waves. */
  waves: string;
  /** The id of one of the campaign's routes, or empty. */
  route: string;
}

/** What earlier runs have won. */
export interface Unlocks {
  traps: string[];
  rewards: string[];
}

/** What a finished room paid, and the choices that are still to be made. */
export interface RoomResult {
  collected: number;
  bonusGold: number;
  refund: number;
  crystalIntact: boolean;
  /** A rare trap that was won, or empty. */
  rareTrap: string;
  /** The rewards on offer; empty once one is chosen. */
  rewards: string[];
  /** The next rooms on offer; empty after the last room. */
  rooms: RoomChoice[];
}

/** Where a run stands. A `trial` is a scenario's night, which never ends. */
export type PhaseName = 'day' | 'night' | 'explore' | 'result' | 'trial' | 'won' | 'lost';

/** What a run starts from. */
export interface RunStart {
  id: string;
  seed: number;
  depth: number;
  room: RoomChoice;
  unlocks: Unlocks;
  keeper: string;
  mutators: string[];
}

/** What a unit takes along into the next room. */
export interface Lasting {
  modifiers: Modifier[];
  statuses: Status[];
  variables: Values;
  patch: object | null;
  /** The `once` upgrades that it has had. */
  spent: string[];
}

/** How far a run has come, and what the Keeper brings along. */
export interface Progress {
  campaign: string;
  seed: number;
  depth: number;
  room: RoomChoice;
  /** The Keeper that the player chose, or empty for the campaign's own. */
  keeper: string;
  /** The rewards that the player took at the start. */
  mutators: string[];
  /** The Keeper's share of health at the room's start, and its lasting modifiers, statuses and variables. */
  health: number;
  modifiers: Modifier[];
  statuses: Status[];
  keeperVariables: Values;
  rewards: readonly string[];
  /** Those that follow it into the room, and what each takes along. */
  monsters: string[];
  monsterStates: Lasting[];
  /** What the run started with, and what it has won. */
  unlocks: Unlocks;
}

/** What the campaign keeps in the World. */
export const campaignState = {
  run: ({ id, seed, depth, room, unlocks, keeper, mutators }: RunStart): Progress => ({
    campaign: id,
    seed,
    depth,
    room,
    keeper,
    mutators,
    health: 1,
    modifiers: [],
    statuses: [],
    keeperVariables: {},
    rewards: [],
    monsters: [],
    monsterStates: [],
    unlocks,
  }),
  stage: () => ({ result: null as RoomResult | null }),
  room: () => ({
    /** Which of the campaign's `phases` it is in, since one may come twice. */
    phaseIndex: 0,
    /** The `time` at which the room began, and the phase. */
    since: 0,
    phaseSince: 0,
    /** Whether its `room-end` has been raised. */
    hasEnded: false,
    /** The next room, from when the player has chosen it until the last phase ends. */
    next: null as RoomChoice | null,
  }),
  unit: () => ({
    /** The key of the placement that it came from, or empty. */
    placement: '',
  }),
};
