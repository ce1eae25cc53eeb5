import { blankCanvas } from '@lairsmith/runtime';
import { ImageSourceAttributeConstants } from 'excalibur';

/** A rectangle of an atlas page. */
export interface Cell {
  page: HTMLCanvasElement;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Fills a cell, whose top left corner is the origin. */
export type Paint = (context: CanvasRenderingContext2D, width: number, height: number) => void;

type Key = string | number;

const PAGE = 1024;
/** Keeps filtering from bleeding one cell into the next. */
const GUTTER = 2;
const MAX_PAGES = 12;

/** Packs small pictures onto a few pages as they are first wanted, so that a frame is one batch. */
export class Atlas {
  /** In groups, so that no key has to be put together from words for each thing in each frame. */
  #cells = new Map<string, Map<Key, Cell>>();
  #page: CanvasRenderingContext2D | undefined;
  #pages = 0;
  #shelf = { x: 0, y: 0, height: 0 };

  /** The cell painted under this key, if any. */
  find(group: string, key: Key): Cell | undefined {
    return this.#cells.get(group)?.get(key);
  }

  /** Paints a new cell. The size is in device pixels. */
  add(group: string, key: Key, wantedWidth: number, wantedHeight: number, paint: Paint): Cell {
    const fit = (length: number) => Math.max(1, Math.min(PAGE - GUTTER, Math.round(length)));
    const [width, height] = [fit(wantedWidth), fit(wantedHeight)];
    const context = this.#makeRoom(width + GUTTER, height + GUTTER);
    const cell = { page: context.canvas, x: this.#shelf.x, y: this.#shelf.y, width, height };
    this.#shelf.x += width + GUTTER;
    this.#shelf.height = Math.max(this.#shelf.height, height + GUTTER);
    context.save();
    context.translate(cell.x, cell.y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    context.beginPath();
    paint(context, width, height);
    context.restore();
    cell.page.setAttribute(ImageSourceAttributeConstants.ForceUpload, 'true');
    this.#cells.set(group, (this.#cells.get(group) ?? new Map<Key, Cell>()).set(key, cell));
    return cell;
  }

  /** Forgets every cell. */
  clear(): void {
    this.#cells.clear();
    this.#page = undefined;
    this.#pages = 0;
  }

  #makeRoom(width: number, height: number): CanvasRenderingContext2D {
    if (this.#shelf.x + width > PAGE)
      this.#shelf = { x: 0, y: this.#shelf.y + this.#shelf.height, height: 0 };
    if (this.#page && this.#shelf.y + height <= PAGE) return this.#page;
    if (this.#pages === MAX_PAGES) this.clear();
    this.#pages++;
    this.#shelf = { x: 0, y: 0, height: 0 };
    return (this.#page = blankCanvas(PAGE, PAGE));
  }
}
