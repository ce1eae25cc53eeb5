import type {
  ContentOf,
  Kind,
  LoadedGame,
  Registry,
  SoundDefinition,
  SpriteDefinition,
} from '@lairsmith/core';
import { equal } from '@lairsmith/packs';
import type { Animation, Entity, Loadable, Scene, Sound, Sprite, SpriteSheet, TileMap } from 'excalibur';
import { MapDecoration } from './decoration/map-decoration.ts';
import { Graphics } from './graphics.ts';
import { SoundBank } from './sound-bank.ts';
import { buildTileMap, type Grid, type Tiles } from './tile-map.ts';

/** The kinds of Lairsmith's own, which a game may have. */
interface Media {
  sprites?: Readonly<Record<string, SpriteDefinition>>;
  sounds?: Readonly<Record<string, SoundDefinition>>;
  tiles?: Tiles;
}

/** A game's packs as Excalibur's own objects, all of which follow a hot reload. Load it as any other resource. */
export class LiveContent<Kinds extends readonly Kind[] = readonly Kind[]> implements Loadable<
  LoadedGame<Kinds>
> {
  /** The packs in play. */
  data: LoadedGame<Kinds>;
  /** Their plugins, built in and scripted. */
  plugins: Registry;
  readonly #graphics = new Graphics();
  readonly #sounds = new SoundBank();
  readonly #watchers = new Set<() => void>();
  #isLoaded = false;
  #swaps: Promise<unknown> = Promise.resolve();

  constructor(loaded: LoadedGame<Kinds>) {
    this.data = loaded;
    this.plugins = loaded.createRegistry();
  }

  get isLoaded(): boolean {
    return this.#isLoaded;
  }

  /** The definitions in play, by kind and full id. */
  get content(): ContentOf<Kinds> {
    return this.data.content;
  }

  /** From 0 to 1, for all that `play` plays. */
  get volume(): number {
    return this.#sounds.volume;
  }

  set volume(volume: number) {
    this.#sounds.volume = volume;
  }

  /** Decodes the pictures and the sounds. */
  async load(): Promise<LoadedGame<Kinds>> {
    await this.swap(this.data);
    this.#isLoaded = true;
    return this.data;
  }

  /** Goes on with other content, once its pictures are decoded. Everything changes between two frames. */
  swap(loaded: LoadedGame<Kinds>): Promise<void> {
    const { sprites = {}, sounds = {} } = loaded.content as Media;
    const apply = async () => {
      const [showPictures] = await Promise.all([
        this.#graphics.prepare(sprites, loaded.assets),
        this.#sounds.use(sounds, loaded.assets).then(() => this.#sounds.load()),
      ]);
      showPictures();
      if (loaded !== this.data) [this.data, this.plugins] = [loaded, loaded.createRegistry()];
      for (const watcher of this.#watchers) watcher();
    };
    const done = this.#swaps.then(apply);
    this.#swaps = done.catch(() => {});
    return done;
  }

  /**
   * Calls a listener with a part of the content, now and after each reload that changes it. A part that is gone is
   * passed over. It ends when `owner` is killed, or by the function that it returns.
   */
  watch<Part>(
    select: (content: ContentOf<Kinds>) => Part | undefined,
    listener: (part: Part) => void,
    owner?: Entity,
  ): () => void {
    let last: Part | undefined;
    const watcher = () => {
      const part = select(this.content);
      if (part !== undefined && !equal(part, last)) listener((last = part));
    };
    const stop = () => void this.#watchers.delete(watcher);
    this.#watchers.add(watcher);
    owner?.once('kill', stop);
    watcher();
    return stop;
  }

  /** One frame of a sprite. All who ask for it share it, so set a tint or a scale on the actor. */
  sprite(id: string, frame = 0): Sprite {
    return this.#graphics.sprite(id, frame);
  }

  /** All frames of a sprite. */
  spriteSheet(id: string): SpriteSheet {
    return this.#graphics.spriteSheet(id);
  }

  /** A new animation of a sprite in a state. With `width` it is drawn that wide, times the sprite's own `scale`. */
  animation(id: string, { state = 'idle', width }: { state?: string; width?: number } = {}): Animation {
    return this.#graphics.animation(id, state, width);
  }

  /** A sound. All who ask for it share it. */
  sound(id: string): Sound {
    return this.#sounds.sound(id);
  }

  /** Plays a sound with its pitch varied, unless it has only just started or the browser does not yet allow it. */
  play(id: string | undefined): void {
    this.#sounds.play(id);
  }

  /**
   * Keeps the tile map of a grid in a scene, with the level's decoration, until the function that it returns is called. A `TileMap` cannot change
   * its size, so an edit of the grid, its tiles or their sprites makes a new one, which `listener` is given.
   */
  showTileMap(
    scene: Scene,
    select: (content: ContentOf<Kinds>) => Grid | undefined,
    listener?: (map: TileMap) => void,
  ): () => void {
    let map: TileMap | undefined;
    const partsOf = (content: ContentOf<Kinds>) => {
      const grid = select(content);
      const { tiles = {} } = content as Media;
      return (
        grid && {
          grid: { rows: grid.rows, legend: grid.legend, tileSize: grid.tileSize },
          tiles,
          edition: this.#graphics.edition,
        }
      );
    };
    const layersOf = (content: ContentOf<Kinds>) => {
      const grid = select(content);
      return grid && ('decoration' in grid ? grid.decoration : null);
    };
    let decoration: MapDecoration | undefined;
    const stopTiles = this.watch(partsOf, ({ grid, tiles }) => {
      map?.kill();
      map = buildTileMap(grid, tiles, this.#graphics);
      decoration = new MapDecoration(map, grid.rows, this.#graphics);
      decoration.show(layersOf(this.content));
      scene.add(map);
      listener?.(map);
    });
    const stopDecoration = this.watch(layersOf, (layers) => decoration?.show(layers));
    return () => {
      stopTiles();
      stopDecoration();
      map?.kill();
    };
  }
}
