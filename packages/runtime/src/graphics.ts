import { animationOf, type SpriteDefinition } from '@lairsmith/core';
import { Animation, ImageFiltering, ImageSource, Sprite, SpriteSheet, vec } from 'excalibur';
import { SpriteBook, type Sheet } from './sprite-book.ts';

/** An SVG is painted once, this many times its own size, so that it stays sharp when it is drawn large. */
const SVG_DENSITY = 2;
const LONGEST_SIDE = 4096;
/** Stands for the time of a frame that never ends, in milliseconds. */
const FOR_EVER = 1e12;

/** A sprite that is ready to draw. */
interface Ready {
  sheet: Sheet;
  source: ImageSource;
}

async function sourceOf({ image, sprite }: Sheet): Promise<ImageSource> {
  const filtering = sprite.pixelated ? ImageFiltering.Pixel : ImageFiltering.Blended;
  const bitmap = new Image();
  bitmap.src = image.src;
  if (/\.svg$/i.test(sprite.image)) {
    const density = Math.min(SVG_DENSITY, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [
      Math.ceil(image.naturalWidth * density),
      Math.ceil(image.naturalHeight * density),
    ];
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    bitmap.src = canvas.toDataURL();
  }
  await bitmap.decode();
  return ImageSource.fromHtmlImageElement(bitmap, { filtering });
}

/** Makes a sprite show one frame of a sheet, at the size that its definition gives. */
function showFrame(target: Sprite, { sheet: { sprite, image }, source }: Ready, frame: number): void {
  const { columns, rows, scale } = sprite;
  const [width, height] = [source.width / columns, source.height / rows];
  target.image = source;
  target.sourceView = {
    x: (frame % columns) * width,
    y: Math.floor(frame / columns) * height,
    width,
    height,
  };
  target.width = (image.naturalWidth / columns) * scale * Math.abs(target.scale.x);
  target.height = (image.naturalHeight / rows) * scale * Math.abs(target.scale.y);
}

/** An animation that takes new frames when its sprite has been edited. There may be thousands, so each looks for itself. */
class PackAnimation extends Animation {
  #edition = -1;

  constructor(
    private readonly graphics: Graphics,
    private readonly spriteId: string,
    private readonly state: string,
    private readonly wantedWidth: number | undefined,
  ) {
    super({ frames: [] });
    this.#refresh();
  }

  override tick(elapsed: number, token?: number): void {
    if (this.#edition !== this.graphics.edition) this.#refresh();
    super.tick(elapsed, token);
  }

  override clone<Class extends typeof Animation>(): InstanceType<Class> {
    return new PackAnimation(
      this.graphics,
      this.spriteId,
      this.state,
      this.wantedWidth,
    ) as InstanceType<Class>;
  }

  #refresh(): void {
    const { graphics, spriteId, wantedWidth } = this;
    const definition = graphics.definitionOf(spriteId);
    const { frames, fps } = animationOf(definition ?? { animations: {} }, this.state);
    this.#edition = graphics.edition;
    this.frames = frames.map((frame) => ({
      graphic: graphics.sprite(spriteId, frame),
      duration: fps > 0 ? 1000 / fps : FOR_EVER,
    }));
    this.goToFrame(Math.min(this.currentFrameIndex, frames.length - 1));
    const scale =
      wantedWidth === undefined
        ? undefined
        : (wantedWidth * (definition?.scale ?? 1)) / this.frames[0]!.graphic!.width;
    if (scale !== undefined) this.scale = vec(scale, scale);
  }
}

/** The packs' sprites, as Excalibur's. Whatever it has given out follows a reload. */
export class Graphics {
  /** Rises whenever a sprite may look different. */
  edition = 0;
  readonly #book = new SpriteBook();
  readonly #sources = new WeakMap<HTMLImageElement, Map<boolean, Promise<ImageSource>>>();
  readonly #frames = new Map<string, Sprite[]>();
  #ready = new Map<string, Ready>();
  #blank: ImageSource | undefined;

  /** Decodes the pictures of new content. The function that it gives puts them on show, all at once. */
  async prepare(
    sprites: Readonly<Record<string, SpriteDefinition>>,
    assets: ReadonlyMap<string, Uint8Array>,
  ): Promise<() => void> {
    if (!this.#book.use(sprites, assets) && this.#blank) return () => {};
    const readyOf = async (sheet: Sheet): Promise<[string, Ready]> => {
      const sources = this.#sources.get(sheet.image) ?? new Map<boolean, Promise<ImageSource>>();
      const source = sources.get(sheet.sprite.pixelated) ?? sourceOf(sheet);
      this.#sources.set(sheet.image, sources.set(sheet.sprite.pixelated, source));
      return [sheet.id, { sheet, source: await source }];
    };
    const ready = new Map(await Promise.all((await this.#book.sheets()).map(readyOf)));
    this.#blank ??= await blankSource();
    return () => {
      // A sprite that is gone keeps its last picture, for whatever still shows it.
      this.#ready = new Map([...this.#ready, ...ready]);
      this.edition++;
      for (const [id, frames] of this.#frames)
        frames.forEach((sprite, frame) => this.#show(sprite, id, frame));
    };
  }

  definitionOf(id: string): SpriteDefinition | undefined {
    return this.#ready.get(id)?.sheet.sprite;
  }

  /** One frame. All who ask for it get the same object. */
  sprite(id: string, frame = 0): Sprite {
    if (!this.#blank) throw new Error('Wait for load() before asking for a picture.');
    const frames = this.#frames.get(id) ?? [];
    this.#frames.set(id, frames);
    if (!frames[frame]) this.#show((frames[frame] = Sprite.from(this.#blank)), id, frame);
    return frames[frame];
  }

  spriteSheet(id: string): SpriteSheet {
    const { columns = 1, rows = 1 } = this.definitionOf(id) ?? {};
    const sprites = Array.from({ length: columns * rows }, (_, frame) => this.sprite(id, frame));
    return new SpriteSheet({ sprites, columns, rows });
  }

  animation(id: string, state: string, width: number | undefined): Animation {
    return new PackAnimation(this, id, state, width);
  }

  #show(sprite: Sprite, id: string, frame: number): void {
    const ready = this.#ready.get(id);
    if (ready) showFrame(sprite, ready, frame);
  }
}

/** What stands for a picture that is missing or damaged: a square that no one could take for art. */
async function blankSource(): Promise<ImageSource> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="M1 1h14v14H1zl14 14M15 1 1 15" fill="none" stroke="#f0f"/></svg>',
  )}`;
  await image.decode();
  return ImageSource.fromHtmlImageElement(image);
}
