import { editFollowers, heldBy, layoutExtensions, overlays, type Thing } from '@lairsmith/editor/toolkit';
import { html } from 'lit';
import { followArea } from './area-renames.ts';
import { drawNotes, drawRoutes, routeReadout, routesOf } from './routes.ts';
import { spriteOfThing } from './thing-sprites.ts';

/** Only a monster has a side, only a unit patrols, and only a pile has an amount. */
function showsField(thing: Thing, key: string): boolean {
  if (thing.role.field !== 'placements') return true;
  const kind = heldBy(thing)?.kind;
  if (key === 'side') return kind === 'monsters';
  if (key === 'waypoints') return kind === 'monsters' || kind === 'heroes';
  return key !== 'gold' || thing.fields?.gold !== undefined;
}

/** What Lair adds to the layout canvas: gold, the heroes' routes, and how long those take. */
export const layoutFeatures = [
  overlays.of(drawRoutes),
  editFollowers.of((_, edit) => followArea(edit)),
  layoutExtensions.of({
    kind: 'layouts',
    presets: [{ field: 'placements', label: 'Gold', fields: { gold: 25 } }],
    drawnPaths: ['entrances.waypoints'],
    closedPaths: ['placements.waypoints'],
    inspected: { label: 'Room rules', keys: ['objectives', 'triggers'] },
    spriteOf: spriteOfThing,
    colorOf({ solid, low, hp, door }) {
      if (!solid) return door ? '#8a6230' : '#2b2439';
      return low ? '#2f5f94' : hp ? '#a1713a' : '#7a7191';
    },
    castsShadow: ({ solid, low }, { under }) => solid === true && !low && under === undefined,
    showsField,
    options(session) {
      const routes = routesOf(session);
      const run = () => (routes.areShown = !routes.areShown);
      return [{ label: 'Show routes', icon: 'route', keys: ['T'], pressed: routes.areShown, run }];
    },
    annotate: drawNotes,
    faults: (session) => routesOf(session).surveyor.result.faults.flatMap(({ paths }) => paths),
    status: (session, layout) =>
      html`<div class="bar status" role="status" aria-label="Routes">${routeReadout(session, layout)}</div>`,
  }),
];
