import type { Modifier } from '../units/state.ts';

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
}

/** How far a run has come, and what the Keeper brings along. */
export interface Progress {
  campaign: string;
  seed: number;
  depth: number;
  room: RoomChoice;
  /** The Keeper's share of health at the room's start, and its lasting modifiers. */
  health: number;
  modifiers: Modifier[];
  rewards: string[];
  /** Those that follow it into the room. */
  monsters: string[];
  /** The lasting modifiers of each of `monsters`. A run that was saved under rules 1 has none. */
  monsterModifiers?: Modifier[][];
  /** What the run started with, and what it has won. */
  unlocks: Unlocks;
}

/** What the campaign keeps in the World. */
export const campaignState = {
  run: ({ id, seed, depth, room, unlocks }: RunStart): Progress => ({
    campaign: id,
    seed,
    depth,
    room,
    health: 1,
    modifiers: [],
    rewards: [],
    monsters: [],
    unlocks,
  }),
  stage: () => ({ result: null as RoomResult | null }),
  room: () => ({
    /** Which of the campaign's `phases` it is in, since one may come twice. */
    phaseIndex: 0,
    /** The next room, from when the player has chosen it until the last phase ends. */
    next: null as RoomChoice | null,
  }),
  unit: () => ({
    /** The key of the placement that it came from, or empty. */
    placement: '',
  }),
};
