import type { Point } from '@lair/sim';
import { frameOf, frameOnceOf } from '@lairsmith/core';
import type { Sheet } from '@lairsmith/runtime';
import { INK } from '../pictures/stamps.ts';
import { COLORS, type Frame } from './frame.ts';

/** The fields by which any definition is drawn. */
export interface Appearance {
  sprite?: string;
  glyph?: string;
  color?: string;
  name?: Record<string, string>;
}

/** How a thing stands in one frame. */
export interface Stance {
  state?: string;
  /** Seconds into its animation. */
  seconds?: number;
  /** The animation holds its last frame, and does not start again. */
  once?: boolean;
  opacity?: number;
  /** Multiplies the width; below 0 it faces left. */
  stretchX?: number;
  stretchY?: number;
  angle?: number;
  flash?: boolean;
  /** The color of its token's ring, if not its own. */
  rim?: string;
}

/** The sheet that a thing is drawn from. One with a glyph and no sprite has none, and gets a token. */
function sheetOf({ book, campaign }: Frame, { sprite, glyph }: Appearance): Sheet | 'loading' | undefined {
  return (
    book.sheet(sprite) ?? (glyph === undefined ? book.sheet(campaign.looks.sprites.placeholder) : undefined)
  );
}

/** A thing's character: its glyph, or else the first letter of its name. */
export const glyphOf = ({ glyph, name }: Appearance): string => glyph ?? Array.from(name?.en ?? '')[0] ?? '?';

/** Draws a thing centered on a point, in the frame's skin. */
export function drawThing(
  frame: Frame,
  look: Appearance,
  at: Point,
  size: number,
  stance: Stance = {},
): void {
  const { brush, terrain, calm, now } = frame;
  const {
    state = 'idle',
    seconds = calm ? 0 : now,
    opacity = 1,
    stretchX = 1,
    stretchY = 1,
    angle = 0,
    flash,
  } = stance;
  const color = flash ? COLORS.white : (look.color ?? COLORS.white);
  if (frame.skin === 'glyphs') {
    // Each glyph blots out the one beneath, so a tile shows only its topmost thing.
    const side = terrain.tileSize;
    brush.rectangle(INK, at.x - side / 2, at.y - side / 2, side, side);
    return brush.cell(brush.stamps.letter(glyphOf(look), color, side), at.x, at.y, side, side, opacity);
  }
  const sheet = sheetOf(frame, look);
  if (sheet === 'loading') return;
  if (!sheet) {
    const side = size * 0.8;
    brush.shape('disc', '#2d263c', at, side * 0.9, opacity);
    brush.shape('ring', stance.rim ?? color, at, side, opacity);
    return brush.cell(
      brush.stamps.letter(glyphOf(look), color, side * 0.75),
      at.x,
      at.y,
      side * 0.75,
      side * 0.75,
      opacity,
    );
  }
  const width = size * sheet.sprite.scale;
  const shown = (stance.once ? frameOnceOf : frameOf)(sheet.sprite, state, seconds);
  const cell = brush.stamps.frame(sheet, shown, width, flash, stretchX < 0);
  brush.turned(cell, at, width * Math.abs(stretchX), width * sheet.aspect * stretchY, angle, opacity);
}

/** Draws the light that a thing's sprite casts, if it casts any. */
export function drawGlow(
  frame: Frame,
  { sprite }: Appearance,
  at: Point,
  size: number,
  strength = 0.3,
): void {
  const glow = sprite === undefined ? undefined : frame.content.sprites[sprite]?.glow;
  if (glow === undefined || frame.skin === 'glyphs') return;
  const flicker = frame.calm ? 1 : 1 + 0.12 * Math.sin(frame.now * 2.5 + at.x);
  frame.brush.shape('glow', glow, at, size, strength * flicker);
}
