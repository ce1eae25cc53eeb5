// Light and shadow, as the editor and the games both paint them.
import { blankCanvas } from './frame-pictures.ts';

/** The opacity at the middle of a stamp's light. */
export const LIGHT_STRENGTH = 0.4;

const GLOW_SIDE = 64;
const MOST_GLOWS = 256;
const SHADOW = '#0f0c1648';

/** Paints a round light of a color, given as `#rrggbb`, into a square. */
export function paintGlow(context: CanvasRenderingContext2D, color: string, side: number): void {
  const light = context.createRadialGradient(side / 2, side / 2, 0, side / 2, side / 2, side / 2);
  light.addColorStop(0, color);
  light.addColorStop(0.4, `${color}60`);
  light.addColorStop(1, `${color}00`);
  context.fillStyle = light;
  context.fillRect(0, 0, side, side);
}

const glows = new Map<string, HTMLCanvasElement>();

/** A light as a small picture, to be stretched. */
export function glowPicture(color: string): HTMLCanvasElement {
  const known = glows.get(color);
  if (known) return known;
  const context = blankCanvas(GLOW_SIDE, GLOW_SIDE);
  paintGlow(context, color, GLOW_SIDE);
  if (glows.size >= MOST_GLOWS) glows.clear();
  glows.set(color, context.canvas);
  return context.canvas;
}

/** Paints on a square the shadows of the walls beside it, which are given as a `joinMask`. */
export function paintShadows(
  context: CanvasRenderingContext2D,
  walls: number,
  x: number,
  y: number,
  side: number,
): void {
  context.fillStyle = SHADOW;
  if (walls & 1) for (const depth of [0.12, 0.28]) context.fillRect(x, y, side, side * depth);
  if (walls & 8) context.fillRect(x, y, side * 0.16, side);
}
