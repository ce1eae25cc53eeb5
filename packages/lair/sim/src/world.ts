import { actionState } from './actions/state.ts';
import { dialogState } from './dialogs/state.ts';
import { objectiveState } from './objectives/state.ts';
import { projectileState } from './projectiles/state.ts';
import { statusState } from './statuses/state.ts';
import { triggerState } from './triggers/state.ts';
import { variableState } from './variables/state.ts';
import { campaignState, type PhaseName } from './campaign/state.ts';
import { clockState } from './clock/state.ts';
import { abilityState, thinkingState } from './creatures/state.ts';
import { crystalState } from './crystal/state.ts';
import { goldState } from './gold/state.ts';
import { itemState } from './items/state.ts';
import { keeperState } from './keeper/state.ts';
import { groundState } from './layouts/state.ts';
import { sightState } from './sight/state.ts';
import { trapState } from './traps/state.ts';
import { unitState } from './units/state.ts';
import { waveState } from './waves/state.ts';

export type { PhaseName, RoomChoice, RoomResult, Unlocks } from './campaign/state.ts';
export type { Ledger } from './gold/ledger.ts';
export type { Gold } from './gold/state.ts';
export type { Dialog } from './dialogs/state.ts';
export type { CarriedItem, Item } from './items/state.ts';
export type { Projectile } from './projectiles/state.ts';
export type { Status } from './statuses/state.ts';
export type { Trap } from './traps/state.ts';
export type { Boost, Modifier } from './units/state.ts';
export type { WaveProgress } from './waves/state.ts';

/** Each system declares its own keys of the World, by a function for each part that gives their first values. */
const STATES = [
  unitState,
  thinkingState,
  abilityState,
  campaignState,
  clockState,
  groundState,
  keeperState,
  goldState,
  crystalState,
  waveState,
  trapState,
  itemState,
  sightState,
  variableState,
  triggerState,
  statusState,
  actionState,
  objectiveState,
  projectileState,
  dialogState,
] as const;

/** `run` lasts from room to room. `room` and `stage`, the World's own keys, start anew in each. `unit` is of each unit. */
type Part = 'run' | 'stage' | 'room' | 'unit';

type Starts<Name extends Part> = Extract<(typeof STATES)[number], Record<Name, unknown>>[Name];
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type KeysOf<Name extends Part> = AllOf<
  Starts<Name> extends infer Start ? (Start extends (from: never) => infer Keys ? Keys : never) : never
>;
type From<Name extends Part> = AllOf<
  Starts<Name> extends infer Start
    ? Start extends () => unknown
      ? {}
      : Start extends (from: infer Needs) => unknown
        ? Needs
        : never
    : never
>;

type Start = (from: unknown) => object;

/** For each part, the systems' functions for it, and the JSON of an object with all its keys. */
const makers: Partial<Record<Part, { starts: Start[]; blank: string }>> = {};

/**
 * What each tick reads of each unit, and then each decision. These come first, so that a crowd takes fewer lines of the
 * processor's cache. Their order is part of a World's hash, so another needs a new `RULES_VERSION`.
 */
const BUSY_KEYS = [
  'x y hp intent thinkAt speed flying side range disabled size kind via readyAt isNew hasTimer struck hurtBy',
  'id hasFormulas entrance seeksCrystal patrol memory acting aggroRange',
].flatMap((keys) => keys.split(' '));

/** An engine lays out an object anew, and drops all code compiled for it, when a whole number in it first has a fraction. */
function blankValue(key: string, value: unknown) {
  if (key === '') return value;
  // A position changes each tick, so it gets a fraction's place. Null makes room for any value.
  return key === 'x' || key === 'y' ? 0.5 : null;
}

function makerOf(name: Part, from: unknown) {
  const starts = STATES.flatMap((state) => (state as Partial<Record<Part, Start>>)[name] ?? []);
  const first = Object.fromEntries(name === 'unit' ? BUSY_KEYS.map((key) => [key, 0]) : []);
  const all: unknown = Object.assign(first, ...starts.map((each) => each(from)));
  return { starts, blank: JSON.stringify(all, blankValue) };
}

/** A new part of a World, with the keys of every system. */
export function start<Name extends Part>(name: Name, from: From<Name>): KeysOf<Name> {
  const { starts, blank } = (makers[name] ??= makerOf(name, from));
  // Parsing lays all keys out inside one object. Merged or spread, they would be slow to use.
  const made = JSON.parse(blank) as object;
  for (const each of starts) Object.assign(made, each(from));
  return made as KeysOf<Name>;
}

/** A live Keeper, monster or hero. */
export interface Unit extends KeysOf<'unit'> {}

/** All that carries from room to room. A copy from a room's start is enough to play on. */
export interface RunRecord extends KeysOf<'run'> {}

/** The state of the room being played. */
export interface Room extends KeysOf<'room'> {}

/** The whole state of a game, as plain data. */
export interface World extends KeysOf<'stage'> {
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
  /** The Keeper is the first, and stays in the list when dead. */
  units: [Unit, ...Unit[]];
  /** Definitions that a hot reload removed while they were in use, by `kind/id`. */
  retired: Record<string, unknown>;
}
