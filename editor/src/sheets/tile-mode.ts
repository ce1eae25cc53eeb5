import { tileFrameOf, type Frames } from '@lairsmith/core';
import type { JsonEdit } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { wordsOf } from '../definitions/names.ts';
import type { Fields } from '../definitions/plain.ts';
import { button } from '../ui/buttons.ts';
import { inputOf } from '../ui/element.ts';
import { cutTile, cutTilesOf, type CutTile, type TileSort } from './cut-tiles.ts';
import { framesPicture } from './frames-canvas.ts';
import type { Mode, ModeView, OpenSheet } from './mode.ts';

/** What a sort of tile works on. */
export interface TileWork {
  sheet: OpenSheet;
  /** Unset until the first frame of a new one is picked. */
  cut: CutTile | undefined;
  /** The first floor of the same sheet. */
  floor: CutTile | undefined;
  /** Whether the user opened `cut`, and it is not just the first or the newest. */
  isOpened: boolean;
  /** Makes another tile, whose sprite has some fields. */
  add: (fields: Fields) => void;
  /** Sets fields of the tile's sprite, and makes the tile if it is new. */
  write: (fields: Fields) => void;
}

/** A small room, in which `#` is the tile. */
export function roomPreview(
  { sheet, floor }: TileWork,
  sprite: Frames,
  room: readonly string[],
  side: number,
): TemplateResult {
  const [glyphs, grid] = [room.join(''), { width: room[0]!.length, height: room.length }];
  const hasIt = (tile: number) => glyphs[tile] === '#';
  const cells = Array.from(glyphs, (_, tile) =>
    [floor?.sprite, hasIt(tile) && sprite].flatMap((one) => (one ? tileFrameOf(one, grid, tile, hasIt) : [])),
  );
  return html`<div class="preview">
    ${framesPicture(sheet, { label: 'Preview', side, columns: grid.width, cells: () => cells })}
  </div>`;
}

/** Makes and changes the tiles of one sort. */
export class TileMode implements Mode {
  readonly label: string;
  /** The full id of the sprite that is worked on. Unset it is the first, and empty a new one. */
  chosen: string | undefined;
  #newest: string | undefined;

  constructor(
    readonly sort: TileSort,
    private readonly tilesKind: string,
    private readonly viewOf: (work: TileWork) => ModeView,
  ) {
    this.label = wordsOf(sort);
  }

  view(sheet: OpenSheet): ModeView {
    const { session, refresh } = sheet;
    const { sort, tilesKind } = this;
    const all = cutTilesOf(sheet, tilesKind);
    const own = all.filter((one) => one.sort === sort);
    const cut =
      this.chosen === undefined ? own[0] : own.find(({ definition }) => definition.id === this.chosen);
    const add = (fields: Fields) => {
      this.chosen = this.#newest = cutTile(sheet, tilesKind, sort, fields);
      refresh();
    };
    const write = (fields: Fields) => {
      if (!cut) return add(fields);
      const edits = Object.entries(fields).map(([key, value]): JsonEdit => ({
        op: 'set',
        path: [key],
        value,
      }));
      session.edit(`Change ${cut.definition.name}`, cut.definition, edits);
      refresh();
    };
    const view = this.viewOf({
      sheet,
      cut,
      floor: all.find((one) => one.sort === 'floor' && one !== cut),
      isOpened: this.chosen !== undefined && this.chosen !== this.#newest,
      add,
      write,
    });
    const choose = (id: string) => {
      [this.chosen, this.#newest] = [id, undefined];
      refresh();
    };
    const chip = (one: CutTile) =>
      html`<button class="chip" aria-pressed=${one === cut} @click=${() => choose(one.definition.id)}>
        ${(one.tile ?? one.definition).name}
      </button>`;
    const tile = cut?.tile;
    const setSolid = (event: Event) =>
      tile &&
      session.edit(`Change ${tile.name}`, tile, [
        { op: 'set', path: ['solid'], value: inputOf(event).checked },
      ]);
    const panel = html`<div class="controls" role="group" aria-label="${this.label}s">
        ${own.map(chip)}
        <button class="chip unused" aria-pressed=${!cut} @click=${() => choose('')}>New ${sort}</button>
        <span class="gap"></span>
        ${tile?.kind.schema.properties?.solid ? html`<label class="check"><input type="checkbox" .checked=${tile.value.solid === true} @change=${setSolid} /> Solid</label>` : nothing}
        ${tile ? button('go', `Open ${tile.name}`, () => session.open({ at: 'definition', kind: tilesKind, id: tile.id })) : nothing}
      </div>
      ${view.panel}`;
    return { ...view, panel };
  }
}
