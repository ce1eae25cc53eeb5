import { frameOf, type DefinitionOf, type LoadedGame, type sprites } from '@lairsmith/core';
import { blockPicture, SpriteBook, type Sheet } from '@lairsmith/runtime';
import type { Rgb } from './colors.ts';

type Sprites = Readonly<Record<string, DefinitionOf<typeof sprites>>>;

const spritesOf = (game: LoadedGame | undefined) => (game?.content.sprites ?? {}) as Sprites;

const SAMPLED_WIDTH = 8;
const meanColors = new WeakMap<HTMLCanvasElement, Rgb>();

function meanColorOf(canvas: HTMLCanvasElement): Rgb {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const alphas = data.filter((_, at) => at % 4 === 3);
  const total = alphas.reduce((sum, alpha) => sum + alpha, 0) || 1;
  const mean = (channel: number) =>
    alphas.reduce((sum, alpha, pixel) => sum + alpha * data[4 * pixel + channel]!, 0) / total;
  return [mean(0), mean(1), mean(2)];
}

/** The game's sprites as small canvases, which draw far faster than an SVG. */
export class Art {
  /** Goes up whenever what was drawn from it may be out of date. */
  edition = 0;
  #book = new SpriteBook();
  #game: LoadedGame | undefined;
  #arrivals = 0;
  #awaited = new Set<string>();

  /** Whether a picture that was asked for has yet to arrive. */
  get isWaiting(): boolean {
    return this.#awaited.size > 0;
  }

  /** Catches up with the game's sprites and with the pictures that have arrived. */
  refresh(game: LoadedGame): void {
    const old = this.#game;
    const isSame =
      old === game ||
      (JSON.stringify(old?.content.sprites) === JSON.stringify(game.content.sprites) &&
        [...game.assets].every(([key, bytes]) => old?.assets.get(key) === bytes));
    this.#game = game;
    if (!isSame) this.#book.use(spritesOf(game), game.assets);
    if (!isSame || this.#arrivals !== this.#book.arrivals) this.edition++;
    this.#arrivals = this.#book.arrivals;
    for (const id of this.#awaited) {
      if (this.#book.sheet(id) !== 'loading' && this.#awaited.delete(id)) this.edition++;
    }
  }

  sprite(id: string | undefined) {
    return id === undefined ? undefined : spritesOf(this.#game)[id];
  }

  /** The mean color of the frame that a sprite mostly shows as a tile, once its picture has arrived. */
  meanColor(id: string | undefined): Rgb | undefined {
    const { variants, pieces } = this.sprite(id) ?? {};
    const [commonest] = variants?.toSorted((a, b) => b.weight - a.weight) ?? [];
    const stamp = this.stamp(id, commonest?.frame ?? pieces?.[0], SAMPLED_WIDTH);
    if (!stamp) return undefined;
    if (!meanColors.has(stamp)) meanColors.set(stamp, meanColorOf(stamp));
    return meanColors.get(stamp);
  }

  /** A sprite's sheet, once its picture has arrived. */
  sheet(id: string | undefined): Sheet | undefined {
    const sheet = this.#book.sheet(id);
    if (sheet !== 'loading') return sheet;
    this.#awaited.add(id ?? '');
    return undefined;
  }

  /** A frame of a sprite, so many pixels wide. Unset, it is the first of `idle`. */
  stamp(id: string | undefined, frame: number | undefined, width: number): HTMLCanvasElement | undefined {
    const sheet = this.sheet(id);
    if (!sheet) return undefined;
    const height = Math.min(4 * width, Math.round(width * sheet.aspect));
    return blockPicture({ sheet, frame: frame ?? frameOf(sheet.sprite, 'idle', 0) }, width, height);
  }
}

/** One for the page, so that the canvas and the thumbnails decode each picture once. */
export const art = new Art();
