import { bareName, counted, SLICING_KEYS, type Slicing, type SpriteDefinition } from '@lairsmith/core';
import { equal, frameCountOf, sameBytes } from '@lairsmith/packs';
import { freeId } from '../maps/names.ts';
import { addEdit, fileNamed, sourceOf, writtenOf, type Edits, type Target, type Written } from '../target.ts';
import { pictureAt, type Picture } from './png.ts';

/** What an import decides of a sprite. */
export interface ImportedSprite {
  bytes: Uint8Array;
  extension: 'png' | 'svg';
  slicing: Slicing;
  animations: Record<string, { frames: number[]; fps?: number; durations?: number[] }>;
  /** For a new sprite only. */
  pixelated: boolean;
}

/** One column or row goes without saying. */
const saidOf = (slicing: Slicing, key: keyof Slicing) =>
  slicing[key] === 1 && (key === 'columns' || key === 'rows') ? undefined : slicing[key];

/** Adds sprites and their pictures to a pack, or updates those that it has. */
export class SpriteWriter {
  /** The pictures to write, by their paths in the pack. */
  readonly assets = new Map<string, Uint8Array>();
  readonly #written: Map<string, Written>;
  readonly #newKeys = new Set<string>();
  readonly #inUse = new Set<string>();
  readonly #files: ReadonlyMap<string, Uint8Array>;

  constructor(
    private readonly target: Target,
    private readonly edits: Edits,
  ) {
    const own = writtenOf(target, 'sprites').filter(({ id }) => id.startsWith(`${target.pack}:`));
    this.#written = new Map(own.map((entry) => [bareName(entry.id), entry]));
    this.#files = sourceOf(target).files;
  }

  /** The pack's own sprite of a bare name, finished. */
  find(key: string): SpriteDefinition | undefined {
    return this.target.game.content.sprites?.[`${this.target.pack}:${key}`] as SpriteDefinition | undefined;
  }

  /** The size of a sprite's picture, if that is a sound PNG. */
  sizeOf({ image }: SpriteDefinition): Promise<Picture | undefined> {
    return pictureAt(image, async () => this.target.game.assets.get(image)).catch(() => undefined);
  }

  /** The name of a sprite that the pack has of the same picture, cut the same way. */
  findSame({ bytes, slicing }: Pick<ImportedSprite, 'bytes' | 'slicing'>): string | undefined {
    return [...this.#written].find(([key, { value }]) => {
      const old = value.image === undefined ? undefined : this.find(key);
      const picture = old && this.target.game.assets.get(old.image);
      return (
        picture && SLICING_KEYS.every((one) => equal(old[one], slicing[one])) && sameBytes(picture, bytes)
      );
    })?.[0];
  }

  /** Takes a name that no sprite has, or had before it was renamed. */
  freeKey(liked: string): string {
    const former =
      this.target.game.packs.find(({ id }) => id === this.target.pack)?.manifest.renamed.sprites ?? {};
    const key = freeId(
      liked,
      (id) => this.#written.has(id) || this.#newKeys.has(id) || Object.hasOwn(former, id),
    );
    this.#newKeys.add(key);
    return key;
  }

  /** Writes a sprite, keeping all of it that the import does not decide. Gives the sentences that say so. */
  write(key: string, sprite: ImportedSprite, from: string): string[] {
    const { slicing, animations, pixelated } = sprite;
    const [entry, old] = [this.#written.get(key), this.find(key)];
    const image = this.#store(key, sprite, old?.image);
    const file = entry?.file ?? fileNamed(this.target, 'sprites.json');
    const count = frameCountOf(slicing);
    const summary = `the sprite "${key}" in ${file}, from ${from}: ${counted(count, 'frame')}.`;
    if (!entry || !old) {
      const cut = Object.fromEntries(SLICING_KEYS.map((one) => [one, saidOf(slicing, one)]));
      const moving = Object.keys(animations).length > 0 ? animations : undefined;
      const fields = Object.entries({ image, ...cut, animations: moving, pixelated: pixelated || undefined });
      addEdit(this.edits, file, [key], Object.fromEntries(fields.filter(([, value]) => value !== undefined)));
      return [`Made ${summary}`];
    }
    const set = (path: string[], value: unknown) => addEdit(this.edits, file, [entry.key, ...path], value);
    if (old.image !== `${this.target.pack}:${image}`) set(['image'], image);
    for (const one of SLICING_KEYS) if (!equal(old[one], slicing[one])) set([one], saidOf(slicing, one));
    for (const [name, animation] of Object.entries(animations)) {
      const was = Object.hasOwn(old.animations, name) ? old.animations[name] : undefined;
      if (!was || !equal(was, { fps: was.fps, ...animation })) set(['animations', name], animation);
    }
    const lost = Object.entries(old.animations).flatMap(([name, { frames }]) =>
      !Object.hasOwn(animations, name) && frames.some((frame) => frame >= count) ? name : [],
    );
    for (const name of lost) set(['animations', name], undefined);
    return [
      `Updated ${summary}`,
      ...lost.map((name) => `  Removed the animation "${name}", whose frames are gone.`),
    ];
  }

  /** Puts a picture among the assets, unless this import has already. It takes the place of one that is this sprite's alone. */
  #store(key: string, { bytes, extension }: ImportedSprite, image: string | undefined): string {
    const files = new Map([...this.#files, ...this.assets]);
    const old = image?.startsWith(`${this.target.pack}:`) ? bareName(image) : '';
    const suits = (path: string) => path.toLowerCase().endsWith(`.${extension}`) && files.has(path);
    const same = [old, ...this.#inUse].find((path) => suits(path) && sameBytes(files.get(path)!, bytes));
    const taken = new Set([...files.keys()].map((path) => path.toLowerCase()));
    const pathOf = (stem: string) => `assets/${stem}.${extension}`;
    const isShared = [...this.#written].some(
      ([other, { value }]) => other !== key && value.image !== undefined && this.find(other)?.image === image,
    );
    const isReplaceable = suits(old) && !this.#inUse.has(old) && !isShared;
    const path = same ?? (isReplaceable ? old : pathOf(freeId(key, (stem) => taken.has(pathOf(stem)))));
    if (!same) this.assets.set(path, bytes);
    this.#inUse.add(path);
    return path;
  }
}
