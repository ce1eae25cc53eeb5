import type { LoadedGame } from '@lairsmith/core';
import { layoutRolesOf, type LayoutRoles } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { singular, wordsOf } from '../definitions/names.ts';
import { deleteDefinition } from '../explorer/actions.ts';
import { duplicateDefinition, newDefinition } from '../session/new-definition.ts';
import { button } from '../ui/buttons.ts';
import { icon } from '../ui/icons.ts';
import { Panel } from '../session/panel.ts';
import { Art, art as pageArt } from './art.ts';
import { markersOf } from './markers.ts';
import { drawMarker } from './marker-layer.ts';
import { layoutOf } from './layout.ts';
import { TileLayer } from './tile-layer.ts';

/** A small picture of a layout, drawn once it is in sight. */
@customElement('ls-thumbnail')
export class Thumbnail extends Panel {
  @property() kind = '';
  @property({ attribute: false }) value: unknown;
  /** The size of the square that it is drawn in, in CSS pixels. */
  @property({ attribute: false }) side = 176;
  /** The game whose sprites it is drawn with, if that is not the one that is loaded. */
  @property({ attribute: false }) game: LoadedGame | undefined;
  @query('canvas') private canvas!: HTMLCanvasElement;
  #ownArt: Art | undefined;
  #isInSight = false;
  #drawn = '';
  #tiles: TileLayer | undefined;
  #sight = new IntersectionObserver((entries) => {
    this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
    this.requestUpdate();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
  }

  protected override render(): TemplateResult {
    return html`<canvas style="width: ${this.side}px"></canvas>`;
  }

  protected override updated(): void {
    const { session, canvas } = this;
    const context = canvas.getContext('2d');
    const roles = layoutRolesOf(session.library.kind(this.kind));
    if (!this.#isInSight || !context || !roles) return;
    const layout = layoutOf(roles, this.value);
    const side = Math.round(this.side * devicePixelRatio);
    const fitting = side / Math.max(1, layout.width, layout.height);
    const tile = fitting > 8 ? Math.floor(fitting) : fitting;
    const viewport = {
      x: Math.round((side - tile * layout.width) / 2),
      y: Math.round((side - tile * layout.height) / 2),
      tile,
    };
    pageArt.refresh(session.loading.good);
    const art = this.game ? (this.#ownArt ??= new Art()) : pageArt;
    if (this.game) art.refresh(this.game);
    const tiles = Object.values(layout.legend).map((id) => session.library.get(roles.tiles, id)?.inGame);
    const key = JSON.stringify([layout.value, side, art.edition, tiles]);
    const isWaiting = () => art.isWaiting || pageArt.isWaiting;
    if (key === this.#drawn && !isWaiting()) return;
    this.#drawn = key;
    Object.assign(canvas, { width: side, height: side });
    context.drawImage((this.#tiles ??= new TileLayer(art)).draw(layout, session, viewport, side, side), 0, 0);
    for (const marker of markersOf(layout))
      drawMarker({ context, viewport, layout, session }, marker, Math.max(tile, side / 12));
    if (isWaiting()) requestAnimationFrame(() => this.requestUpdate());
  }
}

/** Every layout as a thumbnail. */
@customElement('ls-gallery')
export class Gallery extends Panel {
  @property({ attribute: false }) roles!: LayoutRoles;

  protected override render(): TemplateResult {
    const { session } = this;
    return html`<ul aria-label=${wordsOf(this.roles.kind)}>
      <li>
        <button class="card new" @click=${() => newDefinition(session, this.roles.kind)}>
          ${icon('add')} Paint a new ${singular(this.roles.kind)}
        </button>
      </li>
      ${repeat(
        session.library.ids(this.roles.kind),
        (id) => id,
        (id) => this.#card(id),
      )}
    </ul>`;
  }

  #card(id: string): unknown {
    const { session } = this;
    const layout = session.library.get(this.roles.kind, id);
    if (!layout || layout.isRemoved) return nothing;
    const { width, height } = layoutOf(this.roles, layout.value);
    return html`<li>
      <button
        class="card"
        aria-label="Open ${layout.name}"
        @click=${() => session.open({ at: 'definition', kind: this.roles.kind, id })}
      >
        <ls-thumbnail .session=${session} kind=${this.roles.kind} .value=${layout.value}></ls-thumbnail>
      </button>
      <div class="caption">
        <div><b>${layout.name}</b><small>${id} · ${width} × ${height}</small></div>
        ${button('copy', `Duplicate ${layout.name}`, () => duplicateDefinition(session, layout))}
        ${button('delete', `Delete ${layout.name}`, () => deleteDefinition(session, layout))}
      </div>
    </li>`;
  }
}
