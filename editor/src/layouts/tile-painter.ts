import { joinMask, tileFrameOf } from '@lairsmith/core';
import { blockPicture, Floors, isProp, isSeeThrough, paintShadows, type Box } from '@lairsmith/runtime';
import { asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';
import { art } from './art.ts';
import { cssColor, standingOut } from './colors.ts';
import { extensionFor } from './extension.ts';
import type { Layout } from './layout.ts';
import { SCENE_COLORS } from './scene.ts';

/** Below this width a tile is one flat color, and a run of them one rectangle. */
const LEAST_DETAILED = 9;
const UNKNOWN = '#c0398f';

/** How a tile of the legend is drawn. */
export interface Look {
  sprite?: string;
  color: string;
  isSolid?: boolean;
  castsShadow?: boolean;
}

/** With no picture, each tile has a hue of its own, and walls are lighter than floors. */
function flatColor(id: string, isSolid: boolean): string {
  const hue = Array.from(id).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return `hsl(${hue} 20% ${isSolid ? 50 : 20}%)`;
}

/** The look of each character of a layout's legend. */
export function looksOf({ roles, legend }: Layout, session: Session): Map<string, Look> {
  const extension = extensionFor(session, roles.kind);
  const tileOf = (id: string) => session.library.get(roles.tiles, id)?.inGame;
  const ground = [legend['.'] ?? [], Object.values(legend)]
    .flat()
    .map(tileOf)
    .find((tile) => tile && !tile.solid);
  const floor = art.meanColor(asString(ground?.sprite));
  const lookOf = (id: string): Look => {
    const tile = tileOf(id);
    if (!tile) return { color: UNKNOWN };
    const [sprite, isSolid] = [asString(tile.sprite), tile.solid === true];
    const [sheet, mean] = [art.sheet(sprite), art.meanColor(sprite)];
    // The mean colors of a hedge and of the grass beside it are too alike to show the way.
    const color = mean
      ? cssColor(isSolid && floor ? standingOut(mean, floor) : mean)
      : (extension.colorOf?.(tile) ?? flatColor(id, isSolid));
    const castsShadow = extension.castsShadow?.(tile, art.sprite(sprite) ?? {}) && !(sheet && isProp(sheet));
    return { sprite, color, isSolid, castsShadow };
  };
  return new Map(Object.entries(legend).map(([glyph, id]) => [glyph, lookOf(id)]));
}

/** Paints a layout's tiles, each so many device pixels wide. Its areas count from the layout's top left corner. */
export class TilePainter {
  readonly #rows: (Look | undefined)[][] = [];
  readonly #floors: Floors;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly layout: Layout,
    private readonly looks: ReadonlyMap<string, Look>,
    private readonly tile: number,
  ) {
    this.#floors = new Floors(layout, (index) => {
      const look = this.#lookAt(index);
      return look?.isSolid ? undefined : art.sheet(look?.sprite);
    });
  }

  /** The floor that any see-through tile may show, so that all must be painted again when it is another. */
  get usualFloor(): string | undefined {
    const sheets = [...this.looks.values()].flatMap(({ sprite }) => art.sheet(sprite) ?? []);
    const isShown = sheets.some((sheet) => sheet.sprite.under === undefined && isSeeThrough(sheet));
    return isShown ? this.#floors.commonest?.id : undefined;
  }

  paint(area: Box): void {
    if (this.tile < LEAST_DETAILED)
      return this.#eachRun(area, (look, x, y, count) => this.#fill(look?.color ?? UNKNOWN, x, y, count));
    this.#eachRun(area, (look, first, y, count) => {
      for (let x = first; x < first + count; x++) this.#paintTile(look, x, y);
    });
  }

  /** Shades the solid tiles and draws a line round them, which shows over any decoration. */
  markSolid(area: Box): void {
    const { context, layout } = this;
    const line = Math.min(2, Math.floor(this.tile / 6));
    this.#eachRun(area, (look, first, y, count) => {
      if (!look?.isSolid) return;
      this.#fill(`${line > 0 ? SCENE_COLORS.ink : SCENE_COLORS.danger}90`, first, y, count);
      context.fillStyle = SCENE_COLORS.danger;
      for (let x = first; line > 0 && x < first + count; x++) {
        const open = joinMask(layout, y * layout.width + x, (other) => !this.#lookAt(other)?.isSolid);
        const [left, top, width, height] = this.#rectangleOf(x, y, 1);
        if (open & 1) context.fillRect(left, top, width, line);
        if (open & 2) context.fillRect(left + width - line, top, line, height);
        if (open & 4) context.fillRect(left, top + height - line, width, line);
        if (open & 8) context.fillRect(left, top, line, height);
      }
    });
  }

  #row(y: number): (Look | undefined)[] {
    return (this.#rows[y] ??= Array.from(this.layout.rows[y] ?? '', (glyph) => this.looks.get(glyph)));
  }

  #lookAt(index: number): Look | undefined {
    const { width, rows } = this.layout;
    const [x, y] = [index % width, Math.floor(index / width)];
    // The floors are sampled all over the layout, which must not cost a reading of every row.
    return (rows[y]?.length === width && this.looks.get(rows[y].charAt(x))) || this.#row(y)[x];
  }

  /** Visits each run of like tiles in an area. */
  #eachRun(area: Box, visit: (look: Look | undefined, x: number, y: number, count: number) => void): void {
    const { layout, tile } = this;
    const [left, right] = [
      Math.floor(area.left / tile),
      Math.min(layout.width, Math.ceil(area.right / tile)),
    ];
    for (let y = Math.floor(area.top / tile); y < Math.min(layout.height, area.bottom / tile); y++) {
      const row = this.#row(y);
      for (let start = left, end = left; start < right; start = end) {
        while (end < right && row[end] === row[start]) end++;
        visit(row[start], start, y, end - start);
      }
    }
  }

  #rectangleOf(x: number, y: number, count: number): [number, number, number, number] {
    const edge = (index: number) => Math.round(index * this.tile);
    return [edge(x), edge(y), edge(x + count) - edge(x), edge(y + 1) - edge(y)];
  }

  #fill(color: string, x: number, y: number, count: number): void {
    this.context.fillStyle = color;
    this.context.fillRect(...this.#rectangleOf(x, y, count));
  }

  #paintTile(look: Look | undefined, x: number, y: number): void {
    const { context, layout } = this;
    const index = y * layout.width + x;
    const own = art.sheet(look?.sprite);
    if (!own) return this.#fill(look?.color ?? UNKNOWN, x, y, 1);
    const [left, top, width, height] = this.#rectangleOf(x, y, 1);
    this.#fill(SCENE_COLORS.ink, x, y, 1);
    for (const sheet of [this.#floors.beneath(index, own, (id) => art.sheet(id)) ?? [], own].flat()) {
      const frame = tileFrameOf(
        sheet.sprite,
        layout,
        index,
        (other) => this.#lookAt(other)?.sprite === sheet.id,
      );
      context.drawImage(blockPicture({ sheet, frame }, width, height), left, top);
    }
    if (look?.castsShadow !== false) return;
    const walls = joinMask(layout, index, (other) => this.#lookAt(other)?.castsShadow === true);
    paintShadows(context, walls, left, top, Math.min(width, height));
  }
}
