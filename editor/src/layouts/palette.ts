import type { LayoutRoles } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { wordsOf } from '../definitions/names.ts';
import { asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';
import { definitionOptions } from '../forms/pickers.ts';
import { button } from '../ui/buttons.ts';
import { choose } from '../ui/chooser.ts';
import { icon, type Icon } from '../ui/icons.ts';
import { picture, spritePicture } from '../media/picture.ts';
import { spriteOfThing } from './appearance.ts';
import { extensionFor } from './extension.ts';
import type { ToolContext } from './tool.ts';
import { heldBy, pathsInside, type Thing } from './markers.ts';
import { thingInHand } from './tools/arranging.ts';
import { tileInHand } from './tools/painting.ts';

const MOST_SWATCHES = 24;
const PAINTING = ['brush', 'line', 'rectangle', 'fill'];

const ICONS: Record<string, Icon> = { path: 'route', area: 'rectangle' };

/** All that can be placed and names no definition: each point before the paths inside it, and then the game's presets. */
function marksOf(session: Session, roles: LayoutRoles): (Thing & { label: string })[] {
  const own = roles.markers
    .filter(({ owner }) => owner === undefined)
    .flatMap((role) => [role, ...pathsInside(roles, role)])
    .filter(({ sort }) => sort !== 'thing');
  const presets = (extensionFor(session, roles.kind).presets ?? []).flatMap(({ field, label, fields }) =>
    roles.markers.filter((role) => role.field === field).map((role) => ({ role, label, fields })),
  );
  return [...own.map((role) => ({ role, label: role.label })), ...presets];
}

const swatch = (label: string, content: unknown, isInHand: boolean, take: () => void) =>
  html`<button class="swatch" aria-label=${label} title=${label} aria-pressed=${isInHand} @click=${take}>
    ${content}
  </button>`;

/** The tiles and things to take in hand. `taken` is called after the state has changed. */
export function palette(session: Session, editing: ToolContext, taken: () => void): TemplateResult {
  const { state, library } = editing;
  const { roles } = editing.layout;
  const takeThing = (thing: Thing) => {
    Object.assign(state, { thing, tool: 'place' });
    taken();
  };
  const takeTile = (tile: string) => {
    Object.assign(state, { tile, tool: PAINTING.includes(state.tool) ? state.tool : 'brush' });
    taken();
  };
  const held = state.tool === 'place' ? thingInHand(editing) : undefined;

  function section(
    kind: string,
    inHand: string | undefined,
    take: (id: string) => void,
    title = wordsOf(kind),
  ): unknown {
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
    return html`<section aria-label=${title}>
      <h3>${title}</h3>
      ${shown.map((one) => swatch(one.name, picture(session, one), one.id === inHand, () => take(one.id)))}
      ${ids.length > MOST_SWATCHES ? button('search', `More ${kind}`, search) : nothing}
    </section>`;
  }

  const mark = (thing: Thing & { label: string }) => {
    const isClosed = extensionFor(session, roles.kind).closedPaths?.includes(thing.role.field);
    const [sprite, sign] = [spriteOfThing(session, roles, thing), isClosed ? 'loop' : ICONS[thing.role.sort]];
    const image = sign && !thing.role.sprite ? icon(sign) : spritePicture(session, sprite, thing.label);
    return swatch(thing.label, image, held?.role === thing.role && !heldBy(held), () => takeThing(thing));
  };
  const marks = marksOf(session, roles);
  const placed = roles.markers.flatMap((role) =>
    Object.entries(role.holds).map(([key, kind]) => ({ role, key, kind })),
  );
  return html`${section(roles.tiles, PAINTING.includes(state.tool) ? tileInHand(editing) : undefined, takeTile)}
  ${
    marks.length > 0
      ? html`<section aria-label="Markers">
          <h3>Markers</h3>
          ${marks.map(mark)}
        </section>`
      : nothing
  }
  ${placed.map(({ role, key, kind }) => {
    const inHand = held?.role === role ? asString(held.fields?.[key]) : undefined;
    const isShared = kind === roles.tiles || placed.filter((other) => other.kind === kind).length > 1;
    const title = isShared ? `${role.label}: ${wordsOf(key)}` : undefined;
    return section(kind, inHand, (id) => takeThing({ role, fields: { [key]: id } }), title);
  })}`;
}
