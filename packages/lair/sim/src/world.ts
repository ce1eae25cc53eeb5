import type { Layout } from './layouts/kinds.ts';
import type { Point } from './geometry.ts';
import type { Json } from '@lairsmith/core';
import type { Intent, Side, UnitKind } from './plugins/values.ts';

/** A change to one of a unit's numbers: first added, then multiplied. */
export interface Modifier {
  /** Modifiers with the same key and stat do not pile up in the list. */
  key: string;
  stat: string;
  add: number;
  mul: number;
  /** The `time` at which it ends, or 0 for never. */
  until: number;
}

/** A change, for the whole run, to every unit and trap of the Keeper's that has a tag. */
export interface Boost {
  tag: string;
  stat: string;
  add: number;
  mul: number;
}

/** A live Keeper, monster or hero. */
export interface Unit extends Point {
  id: number;
  kind: UnitKind;
  definition: string;
  side: Side;
  /** The key of the placement that it came from, or empty. */
  placement: string;
  hp: number;
  /** A word that its behavior set, such as `fleeing`. It starts as `active`. */
  state: string;
  /** Where it appeared or was placed. */
  home: Point;

  // Derived from the definition, the modifiers and the boosts, by `refreshUnit`.
  maxHp: number;
  speed: number;
  range: number;
  aggroRange: number;
  attackTicks: number;
  size: number;
  flying: boolean;
  hasTimer: boolean;

  modifiers: Modifier[];
  /** The `time` from which it may attack again. */
  readyAt: number;
  /** The `time` of its next decision. */
  thinkAt: number;
  intent: Intent;
  /** The index of the behavior entry that gave the intent, or what came in its place. */
  acting: number | 'crystal' | 'waypoints' | 'fallback' | 'player';
  /** The memory of each entry of its behavior list; see `memoryKey` in `units/thinking.ts`. */
  memory: Record<string, Json>;
  /** The tile that it heads for on its way round walls; see `units/walking.ts` for values below 0. */
  via: number;
  seeksCrystal: boolean;
  /** The key of the entrance whose waypoints it still follows, or empty. */
  entrance: string;
  waypoint: number;

  /** The `time` at which it appeared. */
  bornAt: number;
  /** Whether its `spawn` abilities have yet to run. */
  isNew: boolean;
  /** The ids of whom it hit and who hurt it since its abilities last ran, or 0. */
  struck: number;
  hurtBy: number;
  /** The keys of its `once` abilities that have run. */
  spent: string[];
  /** What last hurt it, as `kind/id`, and that thing's side. */
  cause: string;
  causeSide: Side;
}

/** A pile or a coin. */
export interface Gold extends Point {
  id: number;
  amount: number;
  shape: 'pile' | 'coin';
  state: 'SPAWNING' | 'IDLE' | 'COLLECTING';
  /** Pixels a second: the velocity while SPAWNING. While COLLECTING, `vx` is the speed toward the Keeper. */
  vx: number;
  vy: number;
  /** Whether the Keeper has had it in sight, in a campaign with `sight`. */
  seen: boolean;
  placement: string;
}

/** A trap on the floor. */
export interface Trap extends Point {
  id: number;
  definition: string;
  /** What it cost, of which a share comes back on a sale. */
  paid: number;
  readyAt: number;
  placement: string;
}

/** An item on the floor. */
export interface Item extends Point {
  id: number;
  definition: string;
  placement: string;
}

/** Where all gold went: created = purse + ground + spent + stolen + leftBehind. */
export interface Ledger {
  purse: number;
  created: number;
  spent: number;
  stolen: number;
  leftBehind: number;
  /** All that was picked up or paid as a bonus: the run's score. */
  collected: number;
}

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

/** All that carries from room to room. A copy from a room's start is enough to play on. */
export interface RunRecord {
  campaign: string;
  seed: number;
  depth: number;
  room: RoomChoice;
  ledger: Ledger;
  /** Levels gained, on top of the Keeper's own `level`. */
  levels: number;
  xp: number;
  /** The Keeper's share of health at the room's start, and its lasting modifiers. */
  health: number;
  modifiers: Modifier[];
  rewards: string[];
  boosts: Boost[];
  monsters: string[];
  /** The lasting modifiers of each of `monsters`. A run that was saved under rules 1 has none. */
  monsterModifiers?: Modifier[][];
  crystalHp: number;
  crystalsIntact: number;
  kills: number;
  turns: number;
  autoPickup: boolean;
  /** What the run started with, and what it has won. */
  unlocks: Unlocks;
}

/** The state of the room being played. */
export interface Room {
  generated: Layout | null;
  /** Which of the campaign's `phases` it is in, since one may come twice. */
  phaseIndex: number;
  /** The next room, from when the player has chosen it until the last phase ends. */
  next: RoomChoice | null;
  /** The id of the item that the Keeper stands on and has no use for, or 0. */
  spareItem: number;
  /** Damage to breakable tiles, by tile index. */
  tileDamage: Record<string, number>;
  /** Gold picked up here. */
  collected: number;
  /** Gold picked up that the log has yet to tell of, and since what `time`. */
  untold: number;
  untoldSince: number;
  /** The `time` until which the log waits for more coins. */
  tellAt: number;
  abilityReadyAt: number;
  /** The direction that the player holds. */
  heading: Point;
  /** The ticks left of the current turn, on a turn clock. */
  turnTicks: number;
  /** For each tile, in a campaign with `sight`: 0 unseen, 1 remembered, 2 in sight. */
  seen: number[];
  /** The tile from which `seen` was worked out. */
  seenFrom: number;
}

/** How far the night's waves have come. */
export interface WaveProgress {
  /** The keys of the waves that have spawned whole. */
  done: string[];
  /** Ticks since the last wave was done, or since nightfall. */
  clock: number;
  /** How many of each group have spawned, by `wave/group` key. */
  spawned: Record<string, number>;
  /** The `clock` at which the current wave began, or -1 while it is awaited. */
  begunAt: number;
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

/** The whole state of a game, as plain data. */
export interface World {
  /** Calls of `tick` so far. */
  tick: number;
  /** Ticks in which the world moved: it waits between turns and on the result screen. */
  time: number;
  random: number;
  nextId: number;
  phase: PhaseName;
  run: RunRecord;
  /** The run as it was at this room's start: what a save holds. */
  checkpoint: RunRecord;
  room: Room;
  waves: WaveProgress;
  result: RoomResult | null;
  /** The Keeper is the first, and stays in the list when dead. */
  units: [Unit, ...Unit[]];
  gold: Gold[];
  traps: Trap[];
  items: Item[];
  /** Definitions that a hot reload removed while they were in use, by `kind/id`. */
  retired: Record<string, unknown>;
}
