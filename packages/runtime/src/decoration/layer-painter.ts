import { equal, type DecorationLayer, type DecorationStamp } from '@lairsmith/packs';
import { blankCanvas, blockPicture, blockPixels, type Block } from '../frame-pictures.ts';
import { LIGHT_STRENGTH } from '../light.ts';
import { intersection, isEmpty, scaled, type Box } from './boxes.ts';
import { CellGrid, type SheetOf } from './cell-grid.ts';
import { boxOfShape, frameOfStamp, isMoving, paintStamp, shapeOfStamp } from './stamps.ts';

/** In the time of one call to draw, about this many pixels are copied. Copying costs as much to begin as this many calls. */
const [PIXELS_PER_CALL, CALLS_TO_BEGIN] = [400, 16];
const OPAQUE = 0xff000000;

/** A stamp's light, in the layout's pixels. */
export interface Light {
  x: number;
  y: number;
  radius: number;
  color: string;
  strength: number;
}

type Put = (block: Block, left: number, top: number, width: number, height: number) => void;

const settingsOf = ({ on, over, opacity, offset, cellSize }: DecorationLayer) => [
  on,
  over,
  opacity,
  offset,
  cellSize,
];

/** Has blocks put into a box of pixels, and gives that as a canvas. */
function copied(area: Box, fill: (put: Put) => void): HTMLCanvasElement {
  const [across, down] = [area.right - area.left, area.bottom - area.top];
  const context = blankCanvas(across, down, true);
  const image = context.createImageData(across, down);
  const target = new Uint32Array(image.data.buffer);
  fill((block, left, top, width, height) => {
    const source = blockPixels(block, width, height);
    const [first, last] = [Math.max(0, area.left - left), Math.min(width, area.right - left)];
    for (let y = Math.max(0, area.top - top); y < height && top + y < area.bottom; y++) {
      const start = (top + y - area.top) * across + left - area.left;
      for (let x = first; x < last; x++) {
        const pixel = source[y * width + x]!;
        if (pixel & OPAQUE) target[start + x] = pixel;
      }
    }
  });
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Paints one layer, and tells where an edit or the passing of time shows. Those boxes are in the layout's pixels. */
export class LayerPainter {
  readonly #cells: CellGrid;
  #stamps;

  constructor(
    public layer: DecorationLayer,
    extent: Box,
    private readonly tileSize: number,
    private readonly sheetOf: SheetOf,
    private readonly glyphAt: (x: number, y: number) => string | undefined,
  ) {
    this.#cells = new CellGrid(layer, extent, tileSize, sheetOf);
    this.#stamps = layer.stamps.flatMap((stamp) => this.#place(stamp));
  }

  get isAnimated(): boolean {
    return this.#cells.isAnimated || this.#stamps.some(({ moves }) => moves);
  }

  get lights(): Light[] {
    const strength = LIGHT_STRENGTH * this.layer.opacity;
    return this.#stamps.flatMap(({ stamp: { light }, shape: { x, y } }) =>
      light ? { ...light, x, y, strength } : [],
    );
  }

  /** Whether another layer differs from this one only in its cells and stamps. */
  suits(layer: DecorationLayer): boolean {
    return (
      layer === this.layer || (equal(settingsOf(layer), settingsOf(this.layer)) && this.#cells.suits(layer))
    );
  }

  /** Goes on with a layer that suits it, and gives the boxes that look different. `repainted` have other tiles now. */
  use(layer: DecorationLayer, repainted: () => Box[]): Box[] {
    const ground = layer.on === undefined ? [] : repainted();
    if (layer === this.layer && ground.length === 0) return [];
    const before = this.#stamps;
    const hasSameStamps = layer.stamps === this.layer.stamps && ground.length === 0;
    this.layer = layer;
    if (!hasSameStamps) this.#stamps = layer.stamps.flatMap((stamp) => this.#place(stamp));
    const notIn = (these: typeof before, those: typeof before) =>
      hasSameStamps ? [] : these.filter(({ stamp }, index) => !equal(stamp, those[index]?.stamp));
    return [
      ...this.#cells.use(layer),
      ...ground.map((box) => this.#cells.around(box)),
      ...[...notIn(before, this.#stamps), ...notIn(this.#stamps, before)].map(({ stamp, shape }) =>
        boxOfShape(shape, stamp.light?.radius),
      ),
    ];
  }

  /** The boxes, within one, that show other frames at one time than at another. */
  movedIn(box: Box, then: number, now: number): Box[] {
    const moved = this.#stamps.filter(
      ({ stamp, sheet, moves }) =>
        moves && frameOfStamp(stamp, sheet, then) !== frameOfStamp(stamp, sheet, now),
    );
    return [...this.#cells.movedIn(box, then, now), ...moved.map((one) => one.box)];
  }

  /** Paints what shows in an area of device pixels, and says whether that was anything. */
  paint(context: CanvasRenderingContext2D, area: Box, density: number, seconds: number): boolean {
    const [{ offset, opacity }, { cellSize }] = [this.layer, this.#cells];
    const box = scaled(area, 1 / density);
    const range = this.#cells.rangeIn(box);
    let hasCells = false;
    const putCells = (put: Put) =>
      this.#cells.each(range, seconds, (look, x, y) => {
        if (!this.#showsAt(offset.x + (x + 0.5) * cellSize, offset.y + (y + 0.5) * cellSize)) return;
        const left = Math.round((offset.x + x * cellSize) * density);
        const bottom = Math.round((offset.y + (y + 1) * cellSize) * density);
        const width = Math.round((offset.x + (x + look.across) * cellSize) * density) - left;
        const height = bottom - Math.round((offset.y + (y + 1 - look.up) * cellSize) * density);
        hasCells = true;
        if (width > 0 && height > 0) put(look, left, bottom - height, width, height);
      });
    context.globalAlpha = opacity;
    const calls = (range.right - range.left + 1) * Math.max(0, range.bottom - range.top + 1);
    if (calls > CALLS_TO_BEGIN + ((area.right - area.left) * (area.bottom - area.top)) / PIXELS_PER_CALL)
      context.drawImage(copied(area, putCells), area.left, area.top);
    else
      putCells((block, left, top, width, height) =>
        context.drawImage(blockPicture(block, width, height), left, top, width, height),
      );
    const stamps = this.#stamps.filter((one) => !isEmpty(intersection(one.box, box)));
    for (const one of stamps) paintStamp(context, one, density, seconds);
    context.globalAlpha = 1;
    return hasCells || stamps.length > 0;
  }

  #showsAt(x: number, y: number): boolean {
    return this.layer.on === undefined || this.glyphAt(x, y) === this.layer.on;
  }

  #place(stamp: DecorationStamp) {
    const sheet = this.sheetOf(stamp.sprite);
    const shape = shapeOfStamp(stamp, this.layer, this.tileSize, sheet);
    return sheet && this.#showsAt(shape.x, shape.y)
      ? [{ stamp, sheet, shape, box: boxOfShape(shape), moves: isMoving(stamp, sheet) }]
      : [];
  }
}
