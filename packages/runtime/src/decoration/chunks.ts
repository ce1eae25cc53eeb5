import { ImageSourceAttributeConstants } from 'excalibur';
import { blankCanvas } from '../frame-pictures.ts';
import { coverOf, intersection, isEmpty, repaint, scaled, type Box } from './boxes.ts';
import { DecorationPainter, type Decorated, type Pass } from './painter.ts';

/** A chunk's side, in device pixels. */
const SIDE = 256;
const SPARE_CHUNKS = 128;

interface Chunk {
  area: Box;
  /** Unset, nothing shows in it. */
  context: CanvasRenderingContext2D | undefined;
  /** The time that it shows. */
  seconds: number;
  /** What is yet to be painted, in device pixels. */
  stale: Box[];
}

/** How decoration is looked at. */
export interface Sight {
  /** The part of the layout that is on screen, in its pixels. */
  bounds: Box;
  /** Device pixels to one of those. */
  density: number;
  seconds: number;
}

/** Draws a picture over a rectangle of the layout. */
export type DrawChunk = (
  page: HTMLCanvasElement,
  left: number,
  top: number,
  width: number,
  height: number,
) => void;

/** Some passes of a layout's decoration as a few large pictures, painted as they come into view and where they change. */
export class DecorationChunks {
  readonly painter = new DecorationPainter();
  readonly #chunks = new Map<string, Chunk>();
  #density = 1;

  /** `retouch` paints last, over an area of device pixels. */
  constructor(
    private readonly passes: readonly Pass[],
    private readonly retouch?: (context: CanvasRenderingContext2D, area: Box, density: number) => void,
  ) {}

  /** Goes on with a layout as it is now. */
  use(source: Decorated): void {
    this.invalidate(this.painter.use(source));
  }

  /** Has some boxes of the layout painted again. */
  invalidate(boxes: readonly Box[]): void {
    if (boxes.length === 0) return;
    const areas = boxes.map((box) => scaled(box, this.#density));
    for (const chunk of this.#chunks.values()) chunk.stale = coverOf([...chunk.stale, ...areas], chunk.area);
  }

  /** Draws the chunks on screen that have something in them. */
  draw({ bounds, density, seconds }: Sight, drawChunk: DrawChunk): void {
    const { painter } = this;
    if (!this.passes.some((pass) => painter.has(pass))) return;
    const whole = painter.areaAt(density);
    const seen = intersection(scaled(bounds, density), whole);
    const most = SPARE_CHUNKS + 2 * ((seen.right - seen.left) / SIDE) * ((seen.bottom - seen.top) / SIDE);
    if (density !== this.#density || this.#chunks.size > most) this.#chunks.clear();
    this.#density = density;
    const now = painter.timeAt(seconds, density);
    for (let top = seen.top - (seen.top % SIDE); top < seen.bottom; top += SIDE)
      for (let left = seen.left - (seen.left % SIDE); left < seen.right; left += SIDE) {
        const area = intersection({ left, top, right: left + SIDE, bottom: top + SIDE }, whole);
        if (isEmpty(area)) continue;
        const key = Object.values(area).join();
        const chunk = this.#chunks.get(key) ?? { area, context: undefined, seconds: now, stale: [area] };
        this.#chunks.set(key, chunk);
        this.#refresh(chunk, now);
        const page = chunk.context?.canvas;
        if (page) drawChunk(page, left / density, top / density, page.width / density, page.height / density);
      }
  }

  #refresh(chunk: Chunk, now: number): void {
    const [{ painter }, { area }, density] = [this, chunk, this.#density];
    const moved = chunk.context ? painter.movedIn(area, density, chunk.seconds, now) : [];
    const stale = coverOf([...chunk.stale, ...moved.map((box) => scaled(box, density))], area);
    [chunk.seconds, chunk.stale] = [now, []];
    if (stale.length === 0) return;
    const context = chunk.context ?? blankCanvas(area.right - area.left, area.bottom - area.top);
    context.setTransform(1, 0, 0, 1, -area.left, -area.top);
    for (const box of stale)
      repaint(context, box, () => {
        for (const pass of this.passes)
          if (painter.paint(context, pass, box, density, now)) chunk.context = context;
        this.retouch?.(context, box, density);
      });
    context.canvas.setAttribute(ImageSourceAttributeConstants.ForceUpload, 'true');
  }
}
