import type { GridSize } from '@lairsmith/core';
import type { DecorationLayer } from '@lairsmith/packs';
import { glowPicture } from '../light.ts';
import { changedTiles, intersection, isEmpty, scaled, type Box } from './boxes.ts';
import type { SheetOf } from './cell-grid.ts';
import { LayerPainter, type Light } from './layer-painter.ts';

/** A layout's decoration, with all that it is painted from. */
export interface Decorated extends GridSize {
  tileSize: number;
  /** Its tiles, a character for each. */
  rows: readonly string[];
  layers: readonly DecorationLayer[];
  sheetOf: SheetOf;
  /** It is another whenever a sprite may look different. */
  edition: number;
}

/** What is painted in one go. The lights of all layers lie between those under the units and those over them. */
export type Pass = 'under' | 'lights' | 'over';

/** Cells of fewer device pixels than this hold still: there are too many, and nobody could see them move. */
const LEAST_MOVING = 8;

/** Paints a layout's decoration. The editor's canvas and the games all paint through it, so that they draw alike. */
export class DecorationPainter {
  /** The layout, in its pixels. Nothing is painted outside it. */
  extent: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  lights: readonly Light[] = [];
  #layers: LayerPainter[] = [];
  #source: Decorated | undefined;
  #glyphs: string[][] = [];
  readonly #glyphAt = (x: number, y: number) => {
    const { rows, tileSize } = this.#source!;
    const row = Math.floor(y / tileSize);
    return (this.#glyphs[row] ??= Array.from(rows[row] ?? ''))[Math.floor(x / tileSize)];
  };

  get isAnimated(): boolean {
    return this.#layers.some(({ isAnimated }) => isAnimated);
  }

  /** Whether a pass has any layer or light. */
  has(pass: Pass): boolean {
    return pass === 'lights' ? this.lights.length > 0 : this.#layersOf(pass).length > 0;
  }

  /** Goes on with a layout as it is now, and gives the boxes of it that look different. */
  use(source: Decorated): Box[] {
    const { width, height, tileSize, rows, sheetOf } = source;
    const old = this.#source;
    const isSameGround = (['width', 'height', 'tileSize', 'edition'] as const).every(
      (key) => source[key] === old?.[key],
    );
    if (isSameGround && source.layers === old?.layers && rows === old.rows) return [];
    this.#source = source;
    this.#glyphs = [];
    const repainted = () => changedTiles(old?.rows ?? [], rows, tileSize);
    this.extent = { left: 0, top: 0, right: width * tileSize, bottom: height * tileSize };
    const layers = source.layers.filter(({ hidden }) => !hidden);
    const suits =
      isSameGround &&
      layers.length === this.#layers.length &&
      layers.every((one, at) => this.#layers[at]!.suits(one));
    if (!suits)
      this.#layers = layers.map(
        (layer) => new LayerPainter(layer, this.extent, tileSize, sheetOf, this.#glyphAt),
      );
    const changed = suits
      ? layers.flatMap((layer, at) => this.#layers[at]!.use(layer, repainted))
      : [this.extent];
    this.lights = this.#layers.flatMap(({ lights }) => lights);
    return changed;
  }

  /** The time to paint for, on a clock that says `seconds`. */
  timeAt(seconds: number, density: number): number {
    return (this.#source?.tileSize ?? 0) * density < LEAST_MOVING ? 0 : seconds;
  }

  /** The boxes of the layout that show other frames at one time than at another, as far as they are in an area of device pixels. */
  movedIn(area: Box, density: number, then: number, now: number): Box[] {
    const box = scaled(area, 1 / density);
    return then === now ? [] : this.#layers.flatMap((layer) => layer.movedIn(box, then, now));
  }

  /** The layout in device pixels, from its own top left corner. */
  areaAt(density: number): Box {
    const { right, bottom } = this.extent;
    return { left: 0, top: 0, right: Math.round(right * density), bottom: Math.round(bottom * density) };
  }

  /** Paints what shows in a part of that area, to which the caller clips, and says whether that was anything. */
  paint(context: CanvasRenderingContext2D, pass: Pass, area: Box, density: number, seconds: number): boolean {
    if (pass !== 'lights')
      return this.#layersOf(pass)
        .map((layer) => layer.paint(context, area, density, seconds))
        .includes(true);
    let isLit = false;
    for (const { x, y, radius, color, strength } of this.lights) {
      const [left, top, side] = [(x - radius) * density, (y - radius) * density, 2 * radius * density];
      if (isEmpty(intersection(area, { left, top, right: left + side, bottom: top + side }))) continue;
      context.globalAlpha = strength;
      context.drawImage(glowPicture(color), left, top, side, side);
      isLit = true;
    }
    context.globalAlpha = 1;
    return isLit;
  }

  #layersOf(pass: Pass): LayerPainter[] {
    return this.#layers.filter(({ layer }) => layer.over === (pass === 'over'));
  }
}
