import { selectedStamp, shapeOf } from './decoration/stamps.ts';
import { extensionFor, overlays } from './extension.ts';
import type { Region } from './layout.ts';
import { drawMarkers } from './marker-layer.ts';
import { onCanvas, SCENE_COLORS, stroke, type Scene } from './scene.ts';
import { mirrored } from './shapes.ts';

const { text: TEXT, gold: GOLD, cyan: CYAN } = SCENE_COLORS;

function outline(scene: Scene, { left, top, right, bottom }: Region): void {
  const { x, y, tile } = scene.viewport;
  scene.context.rect(x + left * tile, y + top * tile, (right - left + 1) * tile, (bottom - top + 1) * tile);
}

function grid(scene: Scene): void {
  const { context, viewport, layout, state } = scene;
  const [right, bottom] = [
    viewport.x + layout.width * viewport.tile,
    viewport.y + layout.height * viewport.tile,
  ];
  if (state.showsGrid && viewport.tile >= 9 * scene.density) {
    context.fillStyle = '#ffffff14';
    for (let x = 1; x < layout.width; x++)
      context.fillRect(Math.round(viewport.x + x * viewport.tile), viewport.y, 1, bottom - viewport.y);
    for (let y = 1; y < layout.height; y++)
      context.fillRect(viewport.x, Math.round(viewport.y + y * viewport.tile), right - viewport.x, 1);
  }
  context.beginPath();
  if (state.mirror.x) context.rect((viewport.x + right) / 2, viewport.y, 0, bottom - viewport.y);
  if (state.mirror.y) context.rect(viewport.x, (viewport.y + bottom) / 2, right - viewport.x, 0);
  stroke(scene, `${CYAN}90`, 1);
}

function selection(scene: Scene): void {
  const { context, state, layout, hover } = scene;
  context.beginPath();
  if (state.region) outline(scene, state.region);
  context.fillStyle = `${GOLD}22`;
  context.fill();
  stroke(scene, GOLD, 1.5, [5, 4]);
  context.beginPath();
  for (const { x, y } of mirrored(hover ? [hover] : [], state.mirror, {
    x: layout.width - 1,
    y: layout.height - 1,
  })) {
    outline(scene, { left: x, top: y, right: x, bottom: y });
  }
  stroke(scene, `${TEXT}c0`, 1.5);
}

function outlineStamp(scene: Scene): void {
  const { context, layout, viewport } = scene;
  const selected = selectedStamp(scene);
  if (!selected) return;
  const [shape, scale] = [shapeOf(layout, selected), viewport.tile / layout.tileSize];
  context.save();
  context.translate(...onCanvas(scene, shape));
  context.rotate(shape.angle);
  context.beginPath();
  context.rect(
    (-shape.width * scale) / 2,
    (-shape.height * scale) / 2,
    shape.width * scale,
    shape.height * scale,
  );
  context.restore();
  stroke(scene, SCENE_COLORS.ink, 3.5);
  stroke(scene, TEXT, 1.5);
}

/** Draws all that lies over the tiles, the lowest first. */
export function drawOverlays(scene: Scene): void {
  const { session, layout } = scene;
  grid(scene);
  for (const overlay of session.all(overlays)) overlay(scene);
  drawMarkers(scene);
  extensionFor(session, layout.roles.kind).annotate?.(scene);
  selection(scene);
  outlineStamp(scene);
}
