// Host and sandbox both load this. They pass numbers through one shared array, the wire, since a call
// that carries JSON costs several times more.

/** How many numbers the wire holds. */
export const WIRE_LENGTH = 64;

/** The wire starts with this, so that the host can find it in the sandbox's memory. */
export const WIRE_MARK = 0x5ca1ab1e + 0.125;

/** Places on the wire. A question and its answer take the first five; a unit takes three: id, x and y. */
export const AT = {
  plugin: 5,
  params: 6,
  hasJson: 7,
  depth: 8,
  time: 9,
  purse: 10,
  self: 11,
  target: 14,
  place: 17,
  /** The numbers among the acting unit's `DETAILS`, which most decisions read. */
  own: 19,
} as const;

/** The rest of a unit, which the sandbox asks for only when a script reads it. */
export const DETAILS = [
  'hp',
  'maxHp',
  'speed',
  'range',
  'aggroRange',
  'definition',
  'side',
  'state',
  'home',
] as const;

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
  detail: 15,
} as const;

/** What an intent may do. Words cross the wire as their index. */
export const ACTIONS = ['hold', 'stand', 'move', 'attack', 'flee', 'attack-crystal'] as const;
/** How an intent may get there. */
export const WAYS = ['path', 'line', 'none'] as const;
