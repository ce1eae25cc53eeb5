import { html, nothing, type TemplateResult } from 'lit';
import { wordsOf } from '../definitions/names.ts';
import type { Session } from '../session/session.ts';
import { definitionOptions } from '../forms/pickers.ts';
import { button } from '../ui/buttons.ts';
import { choose } from '../ui/chooser.ts';
import { icon } from '../ui/icons.ts';
import { picture, spritePicture } from '../media/picture.ts';
import { spriteOfThing } from './art.ts';
import type { Board } from './bench.ts';
import { heldBy, PLACED_KINDS, type Thing } from './markers.ts';
import { tileInHand } from './tools/painting.ts';

const MOST_SWATCHES = 24;
const PAINTING = ['brush', 'line', 'rectangle', 'fill'];

const MARKS: readonly (Thing & { label: string })[] = [
  { is: 'crystal', label: 'Crystal' },
  { is: 'entrance', label: 'Entrance' },
  { is: 'waypoint', label: 'Waypoint' },
  { is: 'keeper', label: "Keeper's start" },
  { is: 'placement', label: 'Gold', fields: { gold: 25 } },
];

const swatch = (label: string, content: unknown, isInHand: boolean, take: () => void) =>
  html`<button class="swatch" aria-label=${label} title=${label} aria-pressed=${isInHand} @click=${take}>
    ${content}
  </button>`;

/** The tiles and things to take in hand. `taken` is called after the bench has changed. */
export function palette(session: Session, board: Board, taken: () => void): TemplateResult {
  const { bench, library } = board;
  const takeThing = (thing: Thing) => {
    Object.assign(bench, { thing, tool: 'place' });
    taken();
  };
  const takeTile = (tile: string) => {
    Object.assign(bench, { tile, tool: PAINTING.includes(bench.tool) ? bench.tool : 'brush' });
    taken();
  };
  const held = bench.tool === 'place' ? bench.thing : undefined;

  function section(kind: string, inHand: string | undefined, take: (id: string) => void): unknown {
    const ids = library.ids(kind);
    const shown = ids
      .slice(0, MOST_SWATCHES)
      .flatMap((id) => library.get(kind, id) ?? [])
      .filter(({ isTemplate, isRemoved }) => !isTemplate && !isRemoved);
    const search = async () => {
      const option = await choose(`Search ${kind}`, definitionOptions(session, kind));
      if (option) take(option.value);
    };
    if (shown.length === 0) return nothing;
    return html`<section aria-label=${wordsOf(kind)}>
      <h3>${wordsOf(kind)}</h3>
      ${shown.map((one) => swatch(one.name, picture(session, one), one.id === inHand, () => take(one.id)))}
      ${ids.length > MOST_SWATCHES ? button('search', `More ${kind}`, search) : nothing}
    </section>`;
  }

  const mark = (thing: (typeof MARKS)[number]) => {
    const image =
      thing.is === 'waypoint'
        ? icon('route')
        : spritePicture(session, spriteOfThing(session, thing), thing.label);
    return swatch(thing.label, image, held?.is === thing.is && !heldBy(held), () => takeThing(thing));
  };
  return html`${section('tiles', PAINTING.includes(bench.tool) ? tileInHand(board) : undefined, takeTile)}
    <section aria-label="Markers">
      <h3>Markers</h3>
      ${MARKS.map(mark)}
    </section>
    ${Object.entries(PLACED_KINDS).map(([key, kind]) => {
      const inHand = held && heldBy(held)?.kind === kind ? heldBy(held)?.id : undefined;
      return section(kind, inHand, (id) => takeThing({ is: 'placement', fields: { [key]: id } }));
    })}`;
}
