import { animationOf, durationsOf, frameCountOf, type SpriteDefinition } from '@lairsmith/core';
import { Animation, ImageSource, SpriteSheet, vec, type Sprite } from 'excalibur';
import { SpriteBook, type Sheet } from './sprite-book.ts';
import { PackSprite, showFrame, sourceOf, type Texture } from './texture.ts';

/** Stands for the time of a frame that never ends, in milliseconds. */
const FOR_EVER = 1e12;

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
    const animation = animationOf(definition ?? { animations: {} }, this.state);
    const [{ frames }, durations] = [animation, durationsOf(animation)];
    this.#edition = graphics.edition;
    this.frames = frames.map((frame, index) => ({
      graphic: graphics.sprite(spriteId, frame),
      duration: Math.min(FOR_EVER, 1000 * durations[index]!),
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
  readonly #frames = new Map<string, PackSprite[]>();
  #ready = new Map<string, Texture>();
  #blank: ImageSource | undefined;

  /** Decodes the pictures of new content. The function that it gives puts them on show, all at once. */
  async prepare(
    sprites: Readonly<Record<string, SpriteDefinition>>,
    assets: ReadonlyMap<string, Uint8Array>,
  ): Promise<() => void> {
    if (!this.#book.use(sprites, assets) && this.#blank) return () => {};
    const readyOf = async (sheet: Sheet): Promise<[string, Texture]> => {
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

  sheetOf(id: string | undefined): Sheet | undefined {
    return this.#ready.get(id ?? '')?.sheet;
  }

  definitionOf(id: string): SpriteDefinition | undefined {
    return this.sheetOf(id)?.sprite;
  }

  /** One frame. All who ask for it get the same object. */
  sprite(id: string, frame = 0): Sprite {
    if (!this.#blank) throw new Error('Wait for load() before asking for a picture.');
    const frames = this.#frames.get(id) ?? [];
    this.#frames.set(id, frames);
    if (!frames[frame]) this.#show((frames[frame] = new PackSprite({ image: this.#blank })), id, frame);
    return frames[frame];
  }

  spriteSheet(id: string): SpriteSheet {
    const definition = this.definitionOf(id) ?? { columns: 1, rows: 1, frames: undefined };
    const length = frameCountOf(definition);
    const { columns, rows } = definition.frames ? { columns: length, rows: 1 } : definition;
    const sprites = Array.from({ length }, (_, frame) => this.sprite(id, frame));
    return new SpriteSheet({ sprites, columns, rows });
  }

  animation(id: string, state: string, width: number | undefined): Animation {
    return new PackAnimation(this, id, state, width);
  }

  #show(sprite: PackSprite, id: string, frame: number): void {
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
