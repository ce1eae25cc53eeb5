import { heldBy, layoutExtensions, overlays } from '@lairsmith/editor/toolkit';
import { html } from 'lit';
import { drawNotes, drawRoutes, routeReadout, routesOf } from './routes.ts';
import { spriteOfThing } from './thing-sprites.ts';

/** What Lair adds to the layout canvas: gold, the heroes' routes, and how long those take. */
export const layoutFeatures = [
  overlays.of(drawRoutes),
  layoutExtensions.of({
    kind: 'layouts',
    presets: [{ field: 'placements', label: 'Gold', fields: { gold: 25 } }],
    drawsPaths: true,
    spriteOf: spriteOfThing,
    colorOf({ solid, low, hp, door }) {
      if (!solid) return door ? '#8a6230' : '#2b2439';
      return low ? '#2f5f94' : hp ? '#a1713a' : '#7a7191';
    },
    showsField: (thing, key) =>
      key === 'side'
        ? heldBy(thing)?.kind === 'monsters'
        : key !== 'gold' || thing.fields?.gold !== undefined,
    options(session) {
      const routes = routesOf(session);
      const run = () => (routes.areShown = !routes.areShown);
      return [{ label: 'Show routes', icon: 'route', keys: ['T'], pressed: routes.areShown, run }];
    },
    annotate: drawNotes,
    status: (session, layout) =>
      html`<div class="bar status" role="status" aria-label="Routes">${routeReadout(session, layout)}</div>`,
  }),
];
