import type { Command } from './commands.ts';
import type { RunSetup } from './setup.ts';
import { hashWorld, RULES_VERSION } from './snapshots.ts';
import type { World } from './world.ts';

/** The version of the replay file. */
export const REPLAY_FORMAT = 1;

/** The World is fingerprinted once in this many ticks, which bounds how closely a parting is placed. */
const HASH_EVERY = 120;

/** A recorded run, as plain data. */
export interface Replay {
  format: typeof REPLAY_FORMAT;
  /** The `RULES_VERSION` and the content hash that it was played under. */
  rules: number;
  content: string;
  /** The packs that it was played with, in load order. A replay of rules 1 does not say. */
  packs?: { id: string; version: string }[];
  setup: RunSetup;
  /** Each command, after the World's `tick` when it was given. */
  commands: [number, Command][];
  /** The World's hash after so many ticks. The last is the end of the recording. */
  hashes: [number, string][];
}

/** Starts recording a World that `createWorld` has just made from this setup. */
export const startReplay = (
  setup: RunSetup,
  contentHash: string,
  packs?: Readonly<Replay['packs']>,
): Replay => ({
  format: REPLAY_FORMAT,
  rules: RULES_VERSION,
  content: contentHash,
  ...(packs && { packs: packs.map(({ id, version }) => ({ id, version })) }),
  setup: structuredClone(setup),
  commands: [],
  hashes: [],
});

/** Notes a tick that has just been played, with the commands that it was given. */
export function recordTick(replay: Replay, world: World, commands: readonly Command[]): void {
  for (const command of commands) replay.commands.push([world.tick - 1, command]);
  if (world.tick % HASH_EVERY === 0) replay.hashes.push([world.tick, hashWorld(world)]);
}

/** A copy of a recording that ends at the World as it is now. */
export const sealReplay = (replay: Replay, world: World): Replay => ({
  ...replay,
  commands: [...replay.commands],
  hashes: [...replay.hashes.filter(([tick]) => tick < world.tick), [world.tick, hashWorld(world)]],
});
