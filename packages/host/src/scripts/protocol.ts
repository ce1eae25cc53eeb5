// Host and sandbox both load this. They pass numbers through one shared array, the wire, since a call
// that carries JSON costs several times more.

/** How many numbers the wire holds. */
export const WIRE_LENGTH = 64;

/** The wire starts with this, so that the host can find it in the sandbox's memory. */
export const WIRE_MARK = 0x5ca1ab1e + 0.125;

/** How many numbers a unit takes on the wire. */
export const UNIT_LENGTH = 13;

/** Where a call's units, or its answer's, start. Before them lie the plain numbers. */
export const UNITS_AT = 8;

/** What a script can ask the host, by its number. */
export const ASK = {
  text: 0,
  log: 1,
  keeper: 2,
  unit: 3,
  nearestEnemy: 4,
  weakestEnemy: 5,
  reloadOf: 6,
  unitsNear: 7,
  nextUnit: 8,
  nearestGold: 9,
  chamberOf: 10,
  isFree: 11,
  randomFreePoint: 12,
  random: 13,
  roll: 14,
} as const;

/** Words that cross the wire as their index. */
export const SIDES = ['keeper', 'heroes', 'wild'] as const;
/** What an intent may do. */
export const ACTIONS = ['hold', 'stand', 'move', 'attack', 'flee', 'attack-crystal'] as const;
/** How an intent may get there. */
export const WAYS = ['path', 'line', 'none'] as const;
