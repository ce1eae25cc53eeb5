import { fingerprint } from '@lairsmith/core';
import type { World } from './world.ts';

/** Rises whenever the same content, seed and commands would give another World. Snapshots and replays carry it. */
export const RULES_VERSION = 4;

/** A fingerprint of a World, the same on every JavaScript engine and after a trip through JSON. */
export const hashWorld = (world: World): string => fingerprint(JSON.stringify(world));
