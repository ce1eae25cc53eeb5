import { sameBytes } from '@lairsmith/packs';
import { frameSizeOf, type PixelSize, type SpriteDefinition } from '@lairsmith/core';
import { pictureUrl } from './asset-url.ts';

type Sprites = Readonly<Record<string, SpriteDefinition>>;

/** A sprite whose picture is decoded. */
export interface Sheet {
  id: string;
  sprite: SpriteDefinition;
  image: HTMLImageElement;
  /** A frame's height over its width. */
  aspect: number;
}

/** Whether a sprite's picture is an SVG. */
export const isVector = ({ image }: SpriteDefinition): boolean => /\.svg$/i.test(image);

/** The size of a decoded picture. */
export const sizeOfImage = (image: HTMLImageElement): PixelSize => ({
  width: image.naturalWidth,
  height: image.naturalHeight,
});

/** Decodes the pictures of sprites as they are first wanted. An SVG is only ever an image. */
export class SpriteBook {
  #sprites: Sprites = {};
  #assets: ReadonlyMap<string, Uint8Array> = new Map();
  #images = new Map<string, HTMLImageElement>();
  #sheets = new Map<string, Sheet>();
  /** Counts the pictures that have arrived or changed, so that what was drawn before can be drawn again. */
  arrivals = 0;

  /** Takes new content, and says whether any sprite may look different. Pictures that did not change stay decoded. */
  use(sprites: Sprites, assets: ReadonlyMap<string, Uint8Array>): boolean {
    const isSame =
      (sprites === this.#sprites || JSON.stringify(sprites) === JSON.stringify(this.#sprites)) &&
      [...this.#images.keys()].every((key) => sameBytes(assets.get(key), this.#assets.get(key)));
    this.#sprites = sprites;
    this.#assets = assets;
    if (isSame) return false;
    this.arrivals++;
    this.#sheets.clear();
    for (const [key, image] of this.#images)
      if (image.src !== pictureUrl(assets, key)) this.#images.delete(key);
    return true;
  }

  /** A sprite's sheet: `loading` for a moment, and nothing if there is no such sprite or it is no picture. */
  sheet(id: string | undefined): Sheet | 'loading' | undefined {
    if (id === undefined) return undefined;
    const known = this.#sheets.get(id);
    if (known) return known;
    const sprite = this.#sprites[id];
    if (!sprite) return undefined;
    const image = this.#images.get(sprite.image) ?? this.#load(sprite.image);
    if (!image.complete) return 'loading';
    if (image.naturalWidth === 0) return undefined;
    const { width, height } = frameSizeOf(sprite, sizeOfImage(image));
    const sheet = { id, sprite, image, aspect: height / width };
    this.#sheets.set(id, sheet);
    return sheet;
  }

  /** Decodes every picture now, and gives the sheets of those that are sound. */
  async sheets(): Promise<Sheet[]> {
    const ids = Object.keys(this.#sprites);
    for (const id of ids) this.sheet(id);
    await Promise.allSettled([...this.#images.values()].map((image) => image.decode()));
    return ids.map((id) => this.sheet(id)).filter((sheet) => typeof sheet === 'object');
  }

  #load(key: string): HTMLImageElement {
    const image = new Image();
    for (const outcome of ['load', 'error']) image.addEventListener(outcome, () => this.arrivals++);
    image.src = pictureUrl(this.#assets, key) ?? '';
    this.#images.set(key, image);
    return image;
  }
}
