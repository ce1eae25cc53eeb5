import { frameCountOf, type SpriteDefinition } from '@lairsmith/core';
import { validate } from '@lairsmith/packs';
import { pictureUrl } from '@lairsmith/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { TSchema } from 'typebox';
import type { Definition } from '../definitions/library.ts';
import { singular } from '../definitions/names.ts';
import { isMedia } from '../media/kinds.ts';
import { Panel } from '../session/panel.ts';
import { views } from '../session/points.ts';
import { button, tabs } from '../ui/buttons.ts';
import { commandButton, type Command, type HasCommands } from '../ui/command.ts';
import { AnimateMode } from './animating.ts';
import { cutTilesOf, sheetIdOf, tiledRoles } from './cut-tiles.ts';
import { floorView, propView } from './floors.ts';
import type { Mode, OpenSheet } from './mode.ts';
import './sheet-picture.ts';
import type { SheetPicture } from './sheet-picture.ts';
import { SliceMode } from './slicing.ts';
import { TileMode } from './tile-mode.ts';
import { paintRoom, useSprite } from './using.ts';
import { wallViewer } from './walls.ts';
import './sheets.css';

/** A sprite on its picture: to slice, to animate, and to cut tiles from. A tile's sprite shows its sheet. */
@customElement('ls-sheet')
export class SheetView extends Panel implements HasCommands {
  @property({ attribute: false }) definition!: Definition;
  @query('ls-sheet-picture') private picture!: SheetPicture | null;
  #modes: Mode[] = [];
  #mode: Mode | undefined;
  #image: HTMLImageElement | undefined;
  #refresh = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    const tiles = tiledRoles(this.session)?.tiles;
    const tileModes =
      tiles === undefined
        ? []
        : [
            new TileMode('floor', tiles, floorView),
            new TileMode('wall', tiles, wallViewer()),
            new TileMode('prop', tiles, propView),
          ];
    const [slice, animate] = [new SliceMode(), new AnimateMode()];
    const cut = this.#cuts().find(({ definition }) => definition.id === this.definition.id);
    const own = tileModes.find(({ sort }) => sort === cut?.sort);
    if (own) own.chosen = this.definition.id;
    this.#modes = [slice, animate, ...tileModes];
    this.#mode = own ?? (Object.keys(this.definition.value.animations ?? {}).length > 0 ? animate : slice);
  }

  commands(): Command[] {
    return [
      { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => this.picture?.zoomBy(-1) },
      { label: 'Zoom in', icon: 'add', keys: ['+', '='], run: () => this.picture?.zoomBy(1) },
      { label: 'Fit the picture', icon: 'fit', keys: ['0'], run: () => this.picture?.zoomBy() },
    ];
  }

  /** The sprite that the open one is cut from, or else the open one. */
  get #sheet(): Definition {
    const { session, definition } = this;
    const parent = session.library.get('sprites', sheetIdOf(definition) ?? '');
    const tiles = tiledRoles(session)?.tiles;
    const cuts =
      parent && tiles !== undefined && !parent.isTemplate
        ? cutTilesOf({ session, definition: parent }, tiles)
        : [];
    return parent && cuts.some((cut) => cut.definition.id === definition.id) ? parent : definition;
  }

  #cuts() {
    const tiles = tiledRoles(this.session)?.tiles;
    return tiles === undefined ? [] : cutTilesOf({ session: this.session, definition: this.#sheet }, tiles);
  }

  #imageOf({ image }: SpriteDefinition): HTMLImageElement | undefined {
    const url = pictureUrl(this.session.loading.good.assets, image);
    if (url === undefined) return undefined;
    if (this.#image?.src !== url)
      this.#image = Object.assign(new Image(), { onload: this.#refresh, onerror: this.#refresh, src: url });
    return this.#image;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const [definition, mode, cuts, roles] = [this.#sheet, this.#mode!, this.#cuts(), tiledRoles(session)];
    const sprite = definition.value as SpriteDefinition;
    const [fault] = [definition, ...cuts.map((cut) => cut.definition)].flatMap(({ kind, value, name }) =>
      validate(kind.schema as TSchema, value, name),
    );
    if (fault) return html`<p class="empty">${fault.message} Mend that in the form or the text.</p>`;
    const image = this.#imageOf(sprite);
    if (!image?.complete)
      return html`<p class="empty">
        ${image ? nothing : 'The picture shows here once the pack has loaded with it.'}
      </p>`;
    if (image.naturalWidth === 0)
      return html`<p class="empty">${sprite.image} is no picture that the browser can show.</p>`;

    const sheet: OpenSheet = { session, definition, sprite, image, refresh: this.#refresh };
    const view = mode.view(sheet);
    const onward =
      mode instanceof TileMode && roles
        ? button(
            'brush',
            `Paint a ${singular(roles.kind)}`,
            () => paintRoom(session, definition, roles, cuts),
            { primary: true, disabled: cuts.length === 0 },
          )
        : button('go', 'Use it for…', () => useSprite(session, definition), {
            labeled: true,
            primary: mode instanceof AnimateMode,
          });
    const isUncut = mode !== this.#modes[0] && frameCountOf(sprite) === 1;
    return html`<div class="bar">
        ${tabs('What to make', this.#modes, mode, (next) => ((this.#mode = next), this.#refresh()))}
        <span class="gap"></span>${this.commands().map(commandButton)}
      </div>
      <div class="body">
        <ls-sheet-picture .sheet=${sheet} .view=${view}></ls-sheet-picture>
        <section class="panel floating-problems" aria-label=${mode.label}>
          <div class="lead">
            <p aria-live="polite">
              ${isUncut ? 'The picture is one frame. If it holds more, slice it first.' : view.hint}
            </p>
            ${onward}
          </div>
          ${keyed(mode, view.panel)}
        </section>
      </div>`;
  }
}

/** The view of a sprite on its picture. */
export const sheetView = views.of({
  label: 'Sheet',
  render: (session) =>
    session.definition &&
    isMedia(session.definition.kind, 'sprites') &&
    html`<ls-sheet .session=${session} .definition=${session.definition}></ls-sheet>`,
});
