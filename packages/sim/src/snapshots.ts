import { hashText } from './random.ts';
import type { World } from './world.ts';

/** Rises whenever the same content, seed and commands would give another World. Snapshots and replays carry it. */
export const RULES_VERSION = 2;

/** A fingerprint of a World, the same on every JavaScript engine and after a trip through JSON. */
export function hashWorld(world: World): string {
  const text = JSON.stringify(world);
  return [hashText(text), hashText(text, 0x5bd1e995)]
    .map((half) => (half >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
