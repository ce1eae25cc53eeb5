import type { Point } from '@lair/sim';
import { asString } from '../definitions/plain.ts';
import { ExtensionPoint } from '../session/extension.ts';
import type { Session } from '../session/session.ts';
import { art, spriteOfThing } from './art.ts';
import type { Bench } from './bench.ts';
import { markersOf, type Marker } from './markers.ts';
import { mirrored } from './shapes.ts';
import type { Area, Cell, Sheet } from './sheet.ts';
import type { Survey } from './survey.ts';
import type { Frame } from './tile-layer.ts';

/** What the layers over the tiles draw with and from. */
export interface Scene {
  context: CanvasRenderingContext2D;
  frame: Frame;
  /** Device pixels to a CSS pixel. */
  density: number;
  session: Session;
  sheet: Sheet;
  bench: Bench;
  survey: Survey;
  hover: Cell | undefined;
}

const [INK, TEXT, GOLD, CRYSTAL, DANGER] = ['#0f0c16', '#f1ebdd', '#ffc83d', '#7ff0ff', '#ff7a70'];
/** One for each entrance, in turn. */
export const ROUTE_COLORS = ['#ffb347', '#7fe0a0', '#c9a2ff', '#ff9ecb', '#8fc4ff'];

const FAULT_LABELS: Record<string, string> = {
  'blocked-position': 'Blocked',
  'unreachable-crystal': 'No way through',
  'unreachable-waypoint': 'No way through',
};

const onCanvas = ({ frame, sheet }: Pick<Scene, 'frame' | 'sheet'>, { x, y }: Point): [number, number] => [
  frame.x + (x / sheet.tileSize) * frame.tile,
  frame.y + (y / sheet.tileSize) * frame.tile,
];

function stroke({ context, density }: Scene, color: string, width: number, dash: number[] = []): void {
  context.strokeStyle = color;
  context.lineWidth = width * density;
  context.lineJoin = 'round';
  context.setLineDash(dash.map((length) => length * density));
  context.stroke();
}

function outline(scene: Scene, { left, top, right, bottom }: Area): void {
  const { x, y, tile } = scene.frame;
  scene.context.rect(x + left * tile, y + top * tile, (right - left + 1) * tile, (bottom - top + 1) * tile);
}

function tag({ context, density }: Scene, text: string, [x, y]: [number, number], color: string): void {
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
  context.fillStyle = INK;
  context.fillText(text, middle, y + density / 2);
}

function grid(scene: Scene): void {
  const { context, frame, sheet, bench } = scene;
  const [right, bottom] = [frame.x + sheet.width * frame.tile, frame.y + sheet.height * frame.tile];
  if (bench.showsGrid && frame.tile >= 9 * scene.density) {
    context.fillStyle = '#ffffff14';
    for (let x = 1; x < sheet.width; x++)
      context.fillRect(Math.round(frame.x + x * frame.tile), frame.y, 1, bottom - frame.y);
    for (let y = 1; y < sheet.height; y++)
      context.fillRect(frame.x, Math.round(frame.y + y * frame.tile), right - frame.x, 1);
  }
  context.beginPath();
  if (bench.mirror.x) context.rect((frame.x + right) / 2, frame.y, 0, bottom - frame.y);
  if (bench.mirror.y) context.rect(frame.x, (frame.y + bottom) / 2, right - frame.x, 0);
  stroke(scene, `${CRYSTAL}90`, 1);
}

function routes(scene: Scene): void {
  if (!scene.bench.showsRoutes) return;
  for (const [index, route] of scene.survey.routes.entries()) {
    scene.context.beginPath();
    for (const point of route?.points ?? []) scene.context.lineTo(...onCanvas(scene, point));
    stroke(scene, `${INK}a0`, 4.5);
    stroke(scene, ROUTE_COLORS[index % ROUTE_COLORS.length] ?? GOLD, 2, [7, 5]);
  }
}

/** Draws one marker's picture, so many device pixels wide. */
export function drawMarker(
  scene: Pick<Scene, 'context' | 'frame' | 'sheet' | 'session'>,
  marker: Marker,
  size: number,
): void {
  const { context } = scene;
  const [x, y] = onCanvas(scene, marker);
  const stamp = art.stamp(spriteOfThing(scene.session, marker), 0, Math.ceil(size));
  if (stamp)
    return context.drawImage(stamp, Math.round(x - stamp.width / 2), Math.round(y - stamp.height / 2));
  context.beginPath();
  context.arc(x, y, size * 0.2, 0, 2 * Math.PI);
  context.fillStyle = marker.is === 'crystal' ? CRYSTAL : GOLD;
  context.fill();
}

function markers(scene: Scene): void {
  const { context, frame, density, sheet, bench, survey } = scene;
  const size = Math.max(frame.tile, 18 * density);
  const all = markersOf(sheet);
  for (const marker of all) if (marker.is !== 'waypoint') drawMarker(scene, marker, size);
  for (const marker of all) {
    const [x, y] = onCanvas(scene, marker);
    const key = marker.path.join();
    const color = ROUTE_COLORS[Number(marker.path[1]) % ROUTE_COLORS.length] ?? GOLD;
    const fault = survey.faults.find(({ paths }) => paths.some((path) => path.join() === key));
    const gap = size / 2 + 12 * density;
    if (marker.is === 'waypoint') tag(scene, String(Number(marker.path[3]) + 1), [x, y], color);
    if (marker.is === 'entrance') tag(scene, asString(marker.fields?.id) ?? 'entrance', [x, y - gap], color);
    if (typeof marker.fields?.gold === 'number') tag(scene, String(marker.fields.gold), [x, y - gap], GOLD);
    if (fault) tag(scene, FAULT_LABELS[fault.code] ?? 'Error', [x, y + gap], DANGER);
    if (!fault && key !== bench.marker?.join()) continue;
    context.beginPath();
    context.arc(x, y, size * 0.6, 0, 2 * Math.PI);
    stroke(scene, fault ? DANGER : TEXT, 2);
  }
}

function selection(scene: Scene): void {
  const { context, bench, sheet, hover } = scene;
  context.beginPath();
  if (bench.area) outline(scene, bench.area);
  context.fillStyle = `${GOLD}22`;
  context.fill();
  stroke(scene, GOLD, 1.5, [5, 4]);
  context.beginPath();
  for (const { x, y } of mirrored(hover ? [hover] : [], bench.mirror, {
    x: sheet.width - 1,
    y: sheet.height - 1,
  })) {
    outline(scene, { left: x, top: y, right: x, bottom: y });
  }
  stroke(scene, `${TEXT}c0`, 1.5);
}

/** What a game draws over a layout's tiles, under its markers. */
export const overlays = new ExtensionPoint<(scene: Scene) => void>();

const extended = (scene: Scene) => scene.session.all(overlays).forEach((draw) => draw(scene));

/** What is drawn over the tiles, the lowest first. */
export const OVERLAYS: readonly ((scene: Scene) => void)[] = [grid, extended, routes, markers, selection];
