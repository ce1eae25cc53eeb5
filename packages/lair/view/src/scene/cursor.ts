import type { Point } from '@lair/sim';
import { drawThing, type Appearance } from './appearance.ts';
import { COLORS, type Frame } from './frame.ts';

/** What the player is about to do at a place. */
export interface Cursor extends Point {
  allowed: boolean;
  /** What would be put there. */
  look?: Appearance;
  /** How far it would reach. */
  radius?: number;
  /** The circle within which it can be aimed. */
  range?: Point & { radius: number };
}

/** Draws the cursor. A refusal is a cross as well as a color. */
export function drawCursor(frame: Frame, cursor: Cursor): void {
  const { brush, terrain } = frame;
  const color = cursor.allowed ? COLORS.good : COLORS.danger;
  if (cursor.range) brush.shape('area', COLORS.crystal, cursor.range, 2 * cursor.range.radius, 0.45);
  brush.shape('area', color, cursor, 2 * Math.max(cursor.radius ?? 0, terrain.tileSize * 0.6), 0.9);
  if (cursor.look) drawThing(frame, cursor.look, cursor, terrain.tileSize, { opacity: 0.7 });
  if (!cursor.allowed) brush.digits('×', color, cursor, terrain.tileSize);
}
