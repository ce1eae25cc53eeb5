import type { Point } from '@lairsmith/packs';
import type { Session } from '../session/session.ts';
import type { Cell, Layout } from './layout.ts';
import type { ToolState } from './tool.ts';
import type { Viewport } from './camera.ts';

/** What the layers over the tiles draw with and from. */
export interface Scene {
  context: CanvasRenderingContext2D;
  viewport: Viewport;
  /** Device pixels to a CSS pixel. */
  density: number;
  session: Session;
  /** With the stroke that is being made. */
  layout: Layout;
  state: ToolState;
  hover: Cell | undefined;
  /** Has the canvas and the bars round it drawn again. */
  redraw: () => void;
}

/** The colors of what is drawn over the tiles. */
export const SCENE_COLORS = {
  ink: '#0f0c16',
  text: '#f1ebdd',
  gold: '#ffc83d',
  cyan: '#7ff0ff',
  danger: '#ff7a70',
};

const POINT_COLORS = ['#ffb347', '#7fe0a0', '#c9a2ff', '#ff9ecb', '#8fc4ff'];

/** The color of the point at an index of its list, which its path and its lane share. */
export const pointColor = (index: number): string =>
  POINT_COLORS[index % POINT_COLORS.length] ?? SCENE_COLORS.gold;

/** How wide a marker is drawn, in device pixels. */
export const markerSize = ({ viewport, density }: Scene): number => Math.max(viewport.tile, 18 * density);

/** A point of the layout, in the canvas's device pixels. */
export const onCanvas = (
  { viewport, layout }: Pick<Scene, 'viewport' | 'layout'>,
  { x, y }: Point,
): [number, number] => [
  viewport.x + (x / layout.tileSize) * viewport.tile,
  viewport.y + (y / layout.tileSize) * viewport.tile,
];

/** Strokes the context's path. The measures are CSS pixels. */
export function stroke({ context, density }: Scene, color: string, width: number, dash: number[] = []): void {
  context.strokeStyle = color;
  context.lineWidth = width * density;
  context.lineJoin = 'round';
  context.setLineDash(dash.map((length) => length * density));
  context.stroke();
}

/** Draws a label in a pill, about a point of the canvas. */
export function drawTag(
  { context, density }: Scene,
  text: string,
  [x, y]: [number, number],
  color: string,
): void {
  context.font = `600 ${11 * density}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const width = context.measureText(text).width + 10 * density;
  const middle = Math.max(width / 2, Math.min(context.canvas.width - width / 2, x));
  if (Math.abs(middle - x) > width) return;
  context.beginPath();
  context.roundRect(middle - width / 2, y - 8 * density, width, 16 * density, 8 * density);
  context.fillStyle = color;
  context.fill();
  context.fillStyle = SCENE_COLORS.ink;
  context.fillText(text, middle, y + density / 2);
}

/** Strokes the context's path as a dashed way, which shows on any ground. */
export function strokePath(scene: Scene, color: string): void {
  stroke(scene, `${SCENE_COLORS.ink}a0`, 4.5);
  stroke(scene, color, 2, [7, 5]);
}

/** Draws a ring round a marker. */
export function drawRing(scene: Scene, at: Point, color: string): void {
  scene.context.beginPath();
  scene.context.arc(...onCanvas(scene, at), markerSize(scene) * 0.6, 0, 2 * Math.PI);
  stroke(scene, color, 2);
}
