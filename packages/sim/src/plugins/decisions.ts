import type { Point } from '../geometry.ts';
import type { Decision, Intent, UnitView } from './interface.ts';

/** Builds an intent. All have the same fields, which keeps the code that reads them fast. */
export const intent = (
  action: Intent['do'],
  x = 0,
  y = 0,
  target = 0,
  by: Intent['by'] = 'path',
): Intent => ({
  do: action,
  x,
  y,
  target,
  by,
});

/** Lets the next behavior of the list try. */
export const pass = undefined;

/** Stays put, making room for others. */
export const hold: Decision = { intent: intent('hold') };

/** Stays put, whoever pushes. */
export const stand: Decision = { intent: intent('stand') };

/** Walks to a point. */
export const moveTo = ({ x, y }: Point, by: 'path' | 'line' = 'path'): Decision => ({
  intent: intent('move', x, y, 0, by),
});

/** Closes in on a unit, and attacks it whenever it is in range. */
export const attack = (target: UnitView, by: Intent['by'] = 'path'): Decision => ({
  intent: intent('attack', 0, 0, target.id, by),
});

/** Runs from a unit. */
export const flee = (from: UnitView): Decision => ({ intent: intent('flee', 0, 0, from.id) });
