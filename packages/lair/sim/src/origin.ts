// Where an effect comes from, as all who run effects describe it.
import type { Path } from '@lairsmith/packs';
import type { KindName } from './content.ts';
import type { Point } from './geometry.ts';
import type { Side } from './plugins/values.ts';
import type { Trap, Unit } from './world.ts';

/** A place in a definition. */
export interface Site {
  kind: KindName;
  id: string;
  path: Path;
}

/** Who gets the credit for a blow or an effect. */
export interface Cause {
  /** Its `kind/id`. */
  key: string;
  side: Side;
  /** The unit that a victim would blame, or 0. */
  unit: number;
  /** The trap, or 0. */
  trap: number;
}

/** What formulas know of an event, as `event.amount`, `event.attack` and `event.is()`. */
export interface EventFacts {
  amount?: number;
  isAttack?: boolean;
  /** The `kind/id` of the trap, action, item or element that it is about. */
  subject?: string;
}

/** Whose effects are running. */
export interface Origin {
  /** The rule to blame if they run away. */
  site: Site;
  cause: Cause;
  /** `self`: the unit whose numbers formulas read, and whose `enemies` and `allies` are meant. */
  source: Unit;
  /** Where `self` is, or the trap, tile or area. Projectiles start there. */
  from: Point;
  /** Multiplies damage and healing. */
  power: number;
  event?: EventFacts;
  /** The trap that causes them or, under `"to": "traps"`, the one reached. */
  trap?: Trap;
  /** Under `"to": "tiles"`, the index of the square reached. */
  square?: number;
  /** In its effects' parameters, `target` is the unit reached even if that is `self`, as format 1 has it. */
  targetIsReached?: boolean;
  /** Whom its effects pass over. */
  spares?: (unit: Unit) => boolean;
}

/** The side whose `enemies` and `allies` are meant: that of `self`, or a trap's own. */
export const sideOf = ({ site, cause }: Pick<Origin, 'site' | 'cause'>, self: Unit | undefined): Side =>
  site.kind === 'traps' || !self ? cause.side : self.side;

/** An origin as the World holds it, for effects that are to run later. */
export interface StoredOrigin extends Pick<Origin, 'site' | 'cause' | 'from' | 'power'> {
  source: number;
  event: EventFacts;
}
