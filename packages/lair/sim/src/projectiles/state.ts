import type { EffectUse } from '../effects/fields.ts';
import type { Point } from '../geometry.ts';
import type { StoredOrigin } from '../origin.ts';

/** Something in flight. */
export interface Projectile extends Point {
  id: number;
  /** Empty for the campaign's own. */
  sprite: string;
  /** Its direction, as a vector of length 1. */
  heading: Point;
  /** In pixels a second. */
  speed: number;
  /** The pixels that it may still fly. */
  range: number;
  /** The id of the unit that it follows, or 0. */
  target: number;
  hits: 'enemies' | 'allies';
  /** How many more units it may hit in its line, and how many it may then jump to, from how far. */
  left: number;
  chain: number;
  reach: number;
  /** The ids of those that it has hit. */
  struck: number[];
  effects: readonly EffectUse[];
  origin: StoredOrigin;
}

/** What projectiles keep in the World. */
export const projectileState = { stage: () => ({ projectiles: [] as Projectile[] }) };
