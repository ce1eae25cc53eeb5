import type { Point } from '../geometry.ts';
import type { Side } from '../plugins/values.ts';
import type { Modifier } from '../units/state.ts';

/** A trap on the floor. */
export interface Trap extends Point {
  id: number;
  definition: string;
  /** Whom it works for. Only the Keeper's can be sold, upgraded and boosted. */
  side: Side;
  /** Changes to this one trap. Those that have run out stay until another comes. */
  modifiers: Modifier[];
  /** What it cost, of which a share comes back on a sale. */
  paid: number;
  readyAt: number;
  /** The `time` at which it was laid. */
  bornAt: number;
  /** The keys of its `once` triggers and actions that have run. */
  spent: string[];
  placement: string;
}

/** A trap that has yet to do anything. */
export const newTrap = (id: number, definition: string, { x, y }: Point, bornAt: number): Trap => ({
  id,
  definition,
  side: 'keeper',
  modifiers: [],
  x,
  y,
  paid: 0,
  readyAt: 0,
  bornAt,
  spent: [],
  placement: '',
});

/** What traps keep in the World. The list is replaced whenever a trap comes, goes or turns into another. */
export const trapState = { stage: () => ({ traps: [] as readonly Trap[] }) };
