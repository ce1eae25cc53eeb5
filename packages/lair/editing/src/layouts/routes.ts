import {
  asList,
  asNumber,
  asString,
  drawRing,
  drawTag,
  icon,
  markersOf,
  markerSize,
  onCanvas,
  perSession,
  pointColor,
  SCENE_COLORS,
  strokePath,
  valueAt,
  type Layout,
  type Library,
  type Scene,
  type Session,
} from '@lairsmith/editor/toolkit';
import { html, nothing, type TemplateResult } from 'lit';
import { Surveyor } from './surveyor.ts';

/** Heroes beyond this many are not searched for the quickest, so that a huge pack costs nothing here. */
const MOST_RACERS = 200;

const FAULT_LABELS: Record<string, string> = {
  'blocked-position': 'Blocked',
  'unreachable-crystal': 'No way through',
  'unreachable-waypoint': 'No way through',
};

/** What finds the heroes' routes, and whether the canvas shows them. */
export const routesOf = perSession(() => ({ surveyor: new Surveyor(), areShown: true }));

/** Draws the way from each entrance to its crystal, and keeps the survey up with the canvas. */
export function drawRoutes(scene: Scene): void {
  const { surveyor, areShown } = routesOf(scene.session);
  surveyor.follow(scene.layout, scene.session.library, scene.redraw);
  for (const [index, route] of areShown ? surveyor.result.routes.entries() : []) {
    scene.context.beginPath();
    for (const point of route?.points ?? []) scene.context.lineTo(...onCanvas(scene, point));
    strokePath(scene, pointColor(index));
  }
}

/** Writes each pile's amount over it, and rings what keeps the layout from being played. */
export function drawNotes(scene: Scene): void {
  const { density, session, layout } = scene;
  const { faults } = routesOf(session).surveyor.result;
  const size = markerSize(scene);
  const gap = size / 2 + 12 * density;
  for (const marker of markersOf(layout)) {
    const [x, y] = onCanvas(scene, marker);
    if (typeof marker.fields?.gold === 'number')
      drawTag(scene, String(marker.fields.gold), [x, y - gap], SCENE_COLORS.gold);
    const fault = faults.find(({ paths }) => paths.some((path) => path.join() === marker.path.join()));
    if (!fault) continue;
    drawTag(scene, FAULT_LABELS[fault.code] ?? 'Error', [x, y + gap], SCENE_COLORS.danger);
    drawRing(scene, marker, SCENE_COLORS.danger);
  }
}

/** The hero that is surest to go for the crystal, and among those the fastest. */
function racerOf(library: Library) {
  const heroes = library
    .ids('heroes')
    .slice(-MOST_RACERS)
    .flatMap((id) => library.get('heroes', id) ?? []);
  const rank = (key: string, a: (typeof heroes)[number], b: typeof a) =>
    asNumber(b.inGame[key]) - asNumber(a.inGame[key]);
  return heroes
    .filter(({ isTemplate, isRemoved, inGame }) => !isTemplate && !isRemoved && asNumber(inGame.speed) > 0)
    .toSorted((a, b) => rank('targetCrystalChance', a, b) || rank('speed', a, b))[0];
}

/** How long each entrance's route takes, or what keeps the layout from being played. */
export function routeReadout(session: Session, { value }: Layout): TemplateResult {
  const { routes, faults } = routesOf(session).surveyor.result;
  const [entrances, crystalPositions] = [asList(value.entrances), asList(value.crystalPositions)];
  const [fault] = faults;
  if (fault)
    return html`<span class="error" title=${fault.message}
      >${icon('error')}<span>${fault.message}</span></span
    >`;
  if (crystalPositions.length === 0 || entrances.length === 0) {
    return html`<span class="muted">Place a crystal and an entrance to see the heroes' routes.</span>`;
  }
  const racer = racerOf(session.library);
  const time = (length: number) =>
    racer
      ? `${(Math.max(0, length - asNumber(racer.inGame.range)) / asNumber(racer.inGame.speed)).toFixed(1)} s`
      : `${Math.round(length)} px`;
  return html`<span class="muted">${racer?.name ?? 'Way'} to the crystal:</span> ${routes.map(
      (route, index) =>
        route
          ? html`<span
              ><i class="dot" style="background: ${pointColor(index)}"></i
              >${asString(valueAt(entrances, [index, 'id']))} <b>${time(route.length)}</b></span
            >`
          : nothing,
    )}`;
}
