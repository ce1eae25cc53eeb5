import type { EventName } from '@lair/sim';

const EVENT_WORDS: Readonly<Record<EventName, string>> = {
  spawn: 'it spawns',
  hit: 'it hits',
  hurt: 'it is hurt',
  death: 'it dies',
  kill: 'it kills',
  miss: 'it misses',
  dodge: 'it dodges',
  timer: 'time passes',
  enter: 'a unit enters',
  leave: 'a unit leaves',
  bump: 'the Keeper walks into it',
  slam: 'a unit is thrown against a solid square',
  turn: 'a turn is taken',
  expire: 'it wears off',
  'unit-spawn': 'any unit spawns',
  'unit-death': 'any unit dies',
  'room-start': 'the room starts',
  'night-start': 'the night starts',
  'wave-start': 'a wave starts',
  'room-end': 'the room ends',
  purchase: 'something is bought',
  sale: 'something is sold',
  pickup: 'something is picked up',
  'level-up': 'the Keeper gains a level',
  'crystal-hit': 'the crystal is hit',
  'trap-sprung': 'a trap is sprung',
  act: 'an action is used',
  signal: 'a signal comes',
};

/** The kinds whose triggers have a unit or a trap of their own. For all others, "it" is the Keeper. */
const OWN_SUBJECT = ['heroes', 'monsters', 'keepers', 'statuses', 'traps'];

/** An event as the words after "When", for a trigger of some kind. */
export function eventInWords(on: EventName, kind: string): string {
  if (OWN_SUBJECT.includes(kind)) return EVENT_WORDS[on];
  const isOfSide = on === 'kill' && kind !== 'items';
  return EVENT_WORDS[on].replace(/^it /, isOfSide ? "the Keeper's side " : 'the Keeper ');
}

/** Whether a key is that of a list of triggers. */
export const holdsTriggers = (key: unknown): boolean => key === 'triggers' || key === 'abilities';
