import { IN_SIGHT, type Point } from '@lair/sim';
import { drawGlow, drawThing } from './appearance.ts';
import { COLORS, onScreen, sightAt, type Frame } from './frame.ts';
import type { Poses } from './poses.ts';

/** A missile's width, unless it is an ability's. */
export const MISSILE_SIZE = 14;
/** How far above the ground it flies. */
const HEIGHT = 4;
/** A missile as a letter, by eighths of a turn from the east. */
const STROKES = '-\\|/';

/** Draws something in flight, turned along its heading. With no picture it is a streak of light. */
export function drawMissile(
  frame: Frame,
  sprite: string | undefined,
  place: Point,
  heading: Point,
  size: number,
): void {
  const { brush, content } = frame;
  const angle = Math.atan2(heading.y, heading.x);
  const picture = content.sprites[sprite ?? ''];
  if (frame.skin === 'glyphs') {
    const stroke = STROKES.charAt((Math.round(angle / (Math.PI / 4)) + 4) % 4);
    return brush.digits(stroke, picture?.glow ?? COLORS.white, place, size);
  }
  const at = { x: place.x, y: place.y - HEIGHT };
  if (picture) {
    drawGlow(frame, { sprite }, at, size * 2.5, 0.5);
    return drawThing(frame, { sprite }, at, size, { angle });
  }
  brush.turned(brush.stamps.shape('glow', COLORS.gold), at, size * 1.6, size * 0.8, angle, 0.7);
  brush.turned(brush.stamps.shape('disc', COLORS.white), at, size * 0.7, size * 0.2, angle);
}

/** Draws the projectiles in sight. */
export function drawProjectiles(frame: Frame, poses: Poses): void {
  for (const shot of frame.world.projectiles) {
    if (!onScreen(frame, shot) || sightAt(frame, shot) !== IN_SIGHT) continue;
    const sprite = shot.sprite || frame.campaign.looks.sprites.projectile;
    drawMissile(frame, sprite, poses.positionOf(shot, frame.blend), shot.heading, MISSILE_SIZE);
  }
}
