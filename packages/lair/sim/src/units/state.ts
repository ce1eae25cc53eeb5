import type { Point } from '../geometry.ts';
import type { Side, UnitKind } from '../plugins/values.ts';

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

/** The `via` of a unit that has yet to look for a way. */
export const UNPLANNED = -1;

/** What a unit starts from. */
export interface UnitStart {
  id: number;
  kind: UnitKind;
  definition: string;
  side: Side;
  at: Point;
  time: number;
}

/** What every unit is, and what moving and fighting keep in the World. */
export const unitState = {
  run: () => ({ boosts: [] as Boost[] }),
  unit: ({ id, kind, definition, side, at: { x, y }, time }: UnitStart) => ({
    id,
    kind,
    definition,
    side,
    x,
    y,
    hp: 1,
    /** Where it appeared or was placed. */
    home: { x, y },
    /** The `time` at which it appeared. */
    bornAt: time,

    // Derived from the definition, the modifiers and the boosts, by `refreshUnit`.
    maxHp: 1,
    speed: 0,
    range: 0,
    aggroRange: 0,
    attackTicks: 1,
    size: 1,
    flying: false,
    hasTimer: false,

    modifiers: [] as Modifier[],
    /** The tile that it heads for on its way round walls; see `walking.ts` for values below 0. */
    via: UNPLANNED,
    /** The `time` from which it may attack again. */
    readyAt: time,
    /** What last hurt it, as `kind/id`, and that thing's side. */
    cause: '',
    causeSide: side,
  }),
};
