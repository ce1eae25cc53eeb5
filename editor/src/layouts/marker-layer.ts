import { asString } from '../definitions/plain.ts';
import { nameOfThing, spriteOfThing } from './appearance.ts';
import { art } from './art.ts';
import { extensionFor } from './extension.ts';
import { extentOf, type Layout } from './layout.ts';
import { markersOf, pathsInside, pointsOfPath, sizeOf, type Marker } from './markers.ts';
import {
  drawRing,
  drawTag,
  markerSize,
  onCanvas,
  pointColor,
  SCENE_COLORS,
  stroke,
  strokePath,
  type Scene,
} from './scene.ts';

/** The side of the handle at a selected area's corner, in CSS pixels. */
const HANDLE = 7;

/** From afar, the pictures of placed things hide no more than this share of a layout. */
const MOST_HIDDEN = 0.1;

type Surface = Pick<Scene, 'context' | 'viewport' | 'layout' | 'session'>;

/** A point of a list, and the path inside it, go by its place there. All else goes by its field. */
function colorOf({ roles }: Layout, { role, path: [, index] }: Marker): string {
  const isByPlace = typeof index === 'number' && (role.sort === 'point' || role.owner !== undefined);
  return pointColor(isByPlace ? index : roles.markers.length + 3 - roles.markers.indexOf(role));
}

function cornersOf(surface: Surface, area: Marker) {
  const size = sizeOf(area);
  return [
    ...onCanvas(surface, area),
    ...onCanvas(surface, { x: area.x + size.x, y: area.y + size.y }),
  ] as const;
}

/** Draws one marker's picture, so many device pixels wide, or an area's wash. A path's points have none. */
export function drawMarker(surface: Surface, marker: Marker, size: number): void {
  const { context, layout, session } = surface;
  const [x, y, right, bottom] = cornersOf(surface, marker);
  if (marker.role.sort === 'path') return;
  if (marker.role.sort === 'area') {
    context.fillStyle = `${colorOf(layout, marker)}30`;
    return context.fillRect(x, y, right - x, bottom - y);
  }
  const stamp = art.stamp(spriteOfThing(session, layout.roles, marker), undefined, Math.ceil(size));
  if (stamp)
    return context.drawImage(stamp, Math.round(x - stamp.width / 2), Math.round(y - stamp.height / 2));
  context.beginPath();
  context.arc(x, y, size * 0.25, 0, 2 * Math.PI);
  context.fillStyle = colorOf(layout, marker);
  context.fill();
}

function drawPaths(scene: Scene, markers: readonly Marker[]): void {
  const { context, layout, session } = scene;
  const { drawnPaths = [], closedPaths = [] } = extensionFor(session, layout.roles.kind);
  const free = layout.roles.markers.filter(({ sort, owner }) => sort === 'path' && owner === undefined);
  const lines = [
    ...free.map((role) => ({ role, owner: undefined })),
    ...markers.flatMap((owner) => pathsInside(layout.roles, owner.role).map((role) => ({ role, owner }))),
  ];
  for (const { role, owner } of lines) {
    const steps = pointsOfPath(layout, role, owner?.path);
    const [first] = steps;
    if (!first || drawnPaths.includes(role.field)) continue;
    context.beginPath();
    for (const point of [owner ?? [], steps, closedPaths.includes(role.field) ? first : []].flat())
      context.lineTo(...onCanvas(scene, point));
    strokePath(scene, colorOf(layout, first));
  }
}

function outlineArea(scene: Scene, area: Marker, isSelected: boolean): void {
  const { context, density, layout } = scene;
  const [left, top, right, bottom] = cornersOf(scene, area);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  stroke(scene, isSelected ? SCENE_COLORS.text : colorOf(layout, area), 1.5);
  drawTag(
    scene,
    asString(area.fields?.id) ?? area.role.label,
    [(left + right) / 2, top],
    colorOf(layout, area),
  );
  const side = HANDLE * density;
  context.fillStyle = SCENE_COLORS.text;
  for (const x of isSelected ? [left, right] : [])
    for (const y of [top, bottom]) context.fillRect(x - side / 2, y - side / 2, side, side);
}

/** A point with an id shows that, since waves name it. Anything else is named only where no picture says what it is. */
function captionOf({ session, layout }: Scene, marker: Marker): string | undefined {
  const { role, fields } = marker;
  if (role.sort === 'point' && role.item.properties?.id) return asString(fields?.id) ?? role.name;
  const hasPicture = art.sprite(spriteOfThing(session, layout.roles, marker)) !== undefined;
  return hasPicture ? undefined : nameOfThing(session, layout.roles, marker);
}

function labelPoint(scene: Scene, marker: Marker, isSelected: boolean): void {
  const [x, y] = onCanvas(scene, marker);
  const color = colorOf(scene.layout, marker);
  const isStep = marker.role.sort === 'path';
  const caption = isStep ? String(Number(marker.path.at(-1)) + 1) : captionOf(scene, marker);
  if (caption)
    drawTag(scene, caption, [x, isStep ? y : y - markerSize(scene) / 2 - 12 * scene.density], color);
  if (isSelected) drawRing(scene, marker, SCENE_COLORS.text);
}

/** How wide each of so many placed things is drawn: as any marker, unless they would hide the tiles. */
export function thingSize(scene: Scene, count: number): number {
  const { layout, viewport } = scene;
  const { x, y } = extentOf(layout);
  const tiles = Math.sqrt((MOST_HIDDEN * x * y) / count) / layout.tileSize;
  return Math.min(markerSize(scene), viewport.tile * Math.max(1, tiles));
}

/** Draws the areas, paths, points and placed things, with their labels. */
export function drawMarkers(scene: Scene): void {
  const { layout, state } = scene;
  const markers = markersOf(layout);
  drawPaths(scene, markers);
  const isThing = ({ role }: Marker) => role.sort === 'thing';
  const size = thingSize(scene, markers.filter(isThing).length);
  for (const marker of markers) drawMarker(scene, marker, isThing(marker) ? size : markerSize(scene));
  for (const marker of markers)
    (marker.role.sort === 'area' ? outlineArea : labelPoint)(
      scene,
      marker,
      marker.path.join() === state.marker?.join(),
    );
}
