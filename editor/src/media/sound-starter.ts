import type { Starter } from '../definitions/starters.ts';

/** A new sound is one tone, so that there is something to hear. */
export const soundStarter: Starter = (kind) =>
  kind.name === 'sounds' ? { tones: [{ pitch: 440 }] } : undefined;
