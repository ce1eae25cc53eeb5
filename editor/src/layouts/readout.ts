import { html, nothing, type TemplateResult } from 'lit';
import { wordsOf } from '../definitions/names.ts';
import { asNumber } from '../definitions/plain.ts';
import { controlFor } from '../forms/controls.ts';
import { childField, rootField, type Form } from '../forms/field.ts';
import { icon } from '../ui/icons.ts';
import type { Board } from './bench.ts';
import { heldBy, markerOf } from './markers.ts';
import { ROUTE_COLORS } from './overlay.ts';
import type { Survey } from './survey.ts';

/** Heroes beyond this many are not searched for the quickest, so that a huge pack costs nothing here. */
const MOST_RACERS = 200;

/** The hero that is surest to go for the crystal, and among those the fastest. */
function racerOf({ library }: Board) {
  const heroes = library
    .ids('heroes')
    .slice(-MOST_RACERS)
    .flatMap((id) => library.get('heroes', id) ?? []);
  const rank = (key: string, a: (typeof heroes)[number], b: typeof a) =>
    asNumber(b.value[key]) - asNumber(a.value[key]);
  return heroes
    .filter(({ isTemplate, isRemoved, value }) => !isTemplate && !isRemoved && asNumber(value.speed) > 0)
    .toSorted((a, b) => rank('targetCrystalChance', a, b) || rank('speed', a, b))[0];
}

/** How long each entrance's route takes, or what keeps the layout from being played. */
export function routeReadout(board: Board, { routes, faults }: Survey): TemplateResult {
  const { entrances, crystalPositions } = board.sheet;
  const [fault] = faults;
  if (fault)
    return html`<span class="error" title=${fault.message}
      >${icon('error')}<span>${fault.message}</span></span
    >`;
  if (crystalPositions.length === 0 || entrances.length === 0) {
    return html`<span class="muted">Place a crystal and an entrance to see the heroes' routes.</span>`;
  }
  const racer = racerOf(board);
  const time = (length: number) =>
    racer
      ? `${(Math.max(0, length - asNumber(racer.value.range)) / asNumber(racer.value.speed)).toFixed(1)} s`
      : `${Math.round(length)} px`;
  return html`<span class="muted">${racer?.name ?? 'Way'} to the crystal:</span> ${routes.map(
      (route, index) =>
        route
          ? html`<span
              ><i class="dot" style="background: ${ROUTE_COLORS[index % ROUTE_COLORS.length]}"></i
              >${entrances[index]?.id} <b>${time(route.length)}</b></span
            >`
          : nothing,
    )}`;
}

/** The fields of the selected marker, in one line. */
export function markerFields({ sheet, bench, library }: Board, form: Form): TemplateResult | undefined {
  const marker = markerOf(sheet, bench.marker);
  if (!marker) return undefined;
  const field = marker.path.reduce(childField, rootField(form));
  const held = heldBy(marker);
  const keys = [
    ...(field.schema.properties?.id ? ['id'] : []),
    ...(held?.kind === 'monsters' ? ['side'] : marker.fields?.gold === undefined ? [] : ['gold']),
    'x',
    'y',
  ];
  const title = held
    ? (library.get(held.kind, held.id)?.name ?? held.id)
    : marker.is === 'placement'
      ? 'Gold'
      : wordsOf(marker.is);
  return html`<b>${title}</b> ${keys.map((key) => {
      const child = childField(field, key);
      return html`<span class="pair-${key}"
        ><span class="muted">${child.label}</span
        >${controlFor({ ...child, schema: { ...child.schema, 'x-unit': undefined } })}</span
      >`;
    })}`;
}
