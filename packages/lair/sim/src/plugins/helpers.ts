// Scripts get these as this very text, so it imports only types. `helpers.d.ts.txt` declares them there.
import type { Point } from '../geometry.ts';
import type { Decision, Intent, UnitView } from './values.ts';

/** The straight distance between two points. */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

/** Lets the next behavior of the list try. */
export const pass = undefined;

/** Stays put, making room for others. */
export const hold: Decision = { intent: { do: 'hold', x: 0, y: 0, target: 0, by: 'path' } };

/** Stays put, whoever pushes. */
export const stand: Decision = { intent: { do: 'stand', x: 0, y: 0, target: 0, by: 'path' } };

/** Walks to a point. */
export const moveTo = ({ x, y }: Point, by: 'path' | 'line' = 'path'): Decision => ({
  intent: { do: 'move', x, y, target: 0, by },
});

/** Closes in on a unit, and attacks it whenever it is in range. */
export const attack = (target: UnitView, by: Intent['by'] = 'path'): Decision => ({
  intent: { do: 'attack', x: 0, y: 0, target: target.id, by },
});

/** Closes in on the crystal at a point, and attacks it. */
export const attackCrystal = ({ x, y }: Point): Decision => ({
  intent: { do: 'attack-crystal', x, y, target: 0, by: 'path' },
});

/** Runs from a unit. */
export const flee = (from: UnitView): Decision => ({
  intent: { do: 'flee', x: 0, y: 0, target: from.id, by: 'path' },
});
