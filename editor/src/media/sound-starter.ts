import type { Starter } from '../definitions/starters.ts';
import { isMedia } from './kinds.ts';

/** A new sound is one tone, so that there is something to hear. */
export const soundStarter: Starter = (kind) =>
  isMedia(kind, 'sounds') ? { tones: [{ pitch: 440 }] } : undefined;
