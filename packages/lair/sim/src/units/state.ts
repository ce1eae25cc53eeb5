import type { Point } from '../geometry.ts';
import type { Side, UnitKind } from '../plugins/values.ts';
import type { Unit } from '../world.ts';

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

/** No unit is wider, in pixels. */
export const LARGEST_SIZE = 200;

/** The `via` of a unit that has yet to look for a way. */
export const UNPLANNED = -1;

/** The `cause` of a unit that leaves the room without dying. */
export const REMOVED = 'removed';

/** The bits of a unit's `disabled`. */
export const DISABLED = { move: 1, attack: 2, abilities: 4, actions: 8 };

/** What a unit starts from. */
export interface UnitStart {
  id: number;
  kind: UnitKind;
  definition: string;
  side: Side;
  at: Point;
  time: number;
}

/** The units that have left the room. */
export interface Departed {
  departed: Unit[];
}

/** What every unit is, and what moving and fighting keep in the World. */
export const unitState = {
  run: () => ({ boosts: [] as Boost[] }),
  /** The units that have left the room, for as long as something that waits names them. */
  stage: (): Departed => ({ departed: [] }),
  room: () => ({
    /** The health that the Keeper's side has taken from others, by the `kind/id` of what took it. */
    tally: {} as Record<string, number>,
  }),
  unit: ({ id, kind, definition, side, at: { x, y }, time }: UnitStart) => ({
    id,
    kind,
    definition,
    side,
    /** The side that it is on when no status says otherwise. */
    ownSide: side,
    x,
    y,
    hp: 1,
    /** Where it appeared or was placed. */
    home: { x, y },
    /** The `time` at which it appeared. */
    bornAt: time,

    // Derived from the definition, modifiers, boosts, statuses and items, by `refreshUnit`.
    maxHp: 1,
    speed: 0,
    range: 0,
    aggroRange: 0,
    attackTicks: 1,
    size: 1,
    flying: false,
    hasTimer: false,
    /** Whether some of these come from formulas, and so are worked out again as time passes. */
    hasFormulas: false,
    /** The bits of the events that its abilities and statuses hear; see `raising.ts`. */
    hears: 0,
    disabled: 0,
    /** The modifiers of its statuses and items. */
    granted: [] as Pick<Modifier, 'stat' | 'add' | 'mul'>[],

    modifiers: [] as Modifier[],
    /** The tile that it heads for on its way round walls; see `walking.ts` for values below 0. */
    via: UNPLANNED,
    /** The `time` from which it may attack again. */
    readyAt: time,
    /** What last hurt it, as `kind/id`, and that thing's side. */
    cause: '',
    causeSide: side,
    /** The id of that unit or trap, or 0. */
    causeId: 0,
    /** Its placement's `with`. */
    patch: null as object | null,
    /** What the run's names in its `hp` were when it first read them. */
    namesAtSpawn: {} as Record<string, number>,
  }),
};
