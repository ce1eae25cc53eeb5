import { IN_SIGHT, type GameEvent, type Point } from '@lair/sim';
import { Music, SoundBank, SpriteBook } from '@lairsmith/runtime';
import { vec, type Engine, type ExcaliburGraphicsContext } from 'excalibur';
import { hurrier, startEngine } from './engine.ts';
import { Brush } from './pictures/brush.ts';
import { Stamps } from './pictures/stamps.ts';
import { surfaceOf } from './pictures/surface.ts';
import type { Run } from './run.ts';
import { Camera } from './scene/camera.ts';
import { sightAt, type Skin, type Words } from './scene/frame.ts';
import type { Framing } from './scene/framing.ts';
import { Scenery, type Marks } from './scene/scenery.ts';
import { soundOf } from './sound/cues.ts';
import { musicOf } from './sound/music.ts';

/** How the player wants the game shown. */
export interface Preferences {
  /** Unset, the campaign chooses. */
  skin?: Skin;
  calm: boolean;
  /** Of the sounds, from 0 to 1. */
  volume: number;
  /** Of the music, from 0 to 1. Unset, it is `volume`. */
  musicVolume?: number;
}

/**
 * Shows a run on a canvas, and calls `onFrame` before each frame with the seconds since the last.
 * If the graphics card drops the canvas it stops for good, and calls `onLost`: make another on a new canvas.
 */
export class View {
  marks: Marks = { routes: [] };
  preferences: Preferences = { calm: false, volume: 0 };
  words: Words = { say: (name) => name };
  readonly camera = new Camera();
  #engine: Engine;
  #hurry: () => void;
  #run: Run | undefined;
  #unwatch: (() => void) | undefined;
  #scenery = new Scenery();
  #book = new SpriteBook();
  #stamps = new Stamps();
  #sounds = new SoundBank();
  #music = new Music(this.#sounds);
  /** A hidden tab has no frames, so none would stop the music. The next frame starts it again. */
  #hush = () => this.#music.pause();
  #framing: Framing = { x: 0, y: 0, zoom: 1 };
  #game: unknown;
  #now = 0;
  /** All that the last frame of a paused run was drawn from. */
  #still: unknown[] = [];
  #isDisposed = false;
  #lastFrame = performance.now();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onFrame: (seconds: number) => void,
    onLost?: () => void,
  ) {
    document.addEventListener('visibilitychange', this.#hush);
    this.#engine = startEngine(
      canvas,
      () => this.#update(),
      (context) => this.#draw(context),
      () => {
        if (this.#isDisposed) return;
        this.dispose();
        onLost?.();
      },
    );
    this.#hurry = hurrier(this.#engine);
  }

  /** Shows another run, or none. */
  show(run: Run | undefined): void {
    if (run === this.#run) return;
    this.#unwatch?.();
    this.#run = run;
    this.camera.lookingAt = undefined;
    this.#music.play(undefined, 0);
    this.#scenery.clear();
    this.#unwatch = run?.watch({
      before: () => this.#scenery.poses.remember(run.world, this.#now),
      after: (_, events) => this.#notice(run, events),
      jumped: () => this.#scenery.clear(),
      swapped: this.#hurry,
    });
  }

  /** The point of the layout under a point of the page. */
  toLayout({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { x, y, zoom } = this.#framing;
    return { x: x + (clientX - left - width / 2) / zoom, y: y + (clientY - top - height / 2) / zoom };
  }

  /** The point of the page over a point of the layout. */
  toPage(point: Point): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { x, y, zoom } = this.#framing;
    return { x: left + width / 2 + (point.x - x) * zoom, y: top + height / 2 + (point.y - y) * zoom };
  }

  /** Stops for good. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.show(undefined);
    this.#isDisposed = true;
    document.removeEventListener('visibilitychange', this.#hush);
    // Excalibur cannot be taken apart while it is still starting.
    void this.#engine.ready.then(() => this.#engine.dispose());
  }

  #notice(run: Run, events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    const { stage } = run;
    for (const event of events) {
      if (event.type === 'room') this.#scenery.clear();
      if (event.type === 'room') this.camera.lookingAt = undefined;
      if ('x' in event && sightAt(stage, event) !== IN_SIGHT) continue;
      this.#scenery.notice(event, stage, this.#now);
      this.#sounds.play(soundOf(event, stage, this.#scenery.poses.lookOf(event, stage)));
    }
  }

  #update(): void {
    this.#advance();
    const isStill = this.#isStill();
    this.#still = this.#run?.paused ? this.#sources() : [];
    if (!isStill) return;
    this.#engine.clock.stop();
    this.#doze();
  }

  /** Leaves the canvas as it is, until there is something else to draw. */
  #doze(): void {
    requestAnimationFrame(() => {
      if (this.#isDisposed) return;
      this.#advance();
      if (this.#isStill()) this.#doze();
      else this.#engine.clock.start();
    });
  }

  #isStill(): boolean {
    return this.#run?.paused === true && this.#sources().every((source, at) => source === this.#still[at]);
  }

  #sources(): unknown[] {
    const { world, game } = this.#run ?? {};
    const plain = JSON.stringify([this.marks, this.preferences, this.#framing]);
    // A resize wipes the canvas even when it comes back to the same size, and makes a new resolution.
    return [world, world?.tick, game, plain, this.#book.arrivals, this.#engine.screen.resolution];
  }

  #advance(): void {
    // Excalibur counts a slow frame as 1 ms. The run has to catch up, so it is timed here.
    const clock = performance.now();
    const seconds = (clock - this.#lastFrame) / 1000;
    this.#lastFrame = clock;
    this.#sounds.volume = this.preferences.volume;
    if (!this.#run?.paused) this.#now += seconds;
    if (this.#run) this.onFrame(seconds);
    if (!this.#run) return;
    this.#aim(this.#run);
    const { volume, musicVolume = volume } = this.preferences;
    const isSeen = !document.hidden && this.#engine.screen.resolution.width > 0;
    this.#music.play(musicOf(this.#run.stage), isSeen ? musicVolume : 0);
  }

  #aim({ game, stage, blend }: Run): void {
    const { resolution, pixelRatio: ratio } = this.#engine.screen;
    const focus = this.#scenery.poses.positionOf(stage.world.units[0], blend);
    this.#framing = this.camera.frame(
      stage.terrain,
      { width: resolution.width, height: resolution.height, ratio },
      focus,
      stage.campaign.sight !== undefined,
    );
    const density = this.#framing.zoom * ratio;
    if (density !== this.#stamps.density) this.#stamps.reset(density);
    if (game !== this.#game) {
      // Painting the stamps from their SVGs takes longer than the reload itself, and most edits leave them as they are.
      if (this.#book.use(game.content.sprites, game.assets)) this.#stamps.reset(density);
      void this.#sounds.use(game.content.sounds, game.assets);
      this.#game = game;
    }
    const shake = this.preferences.calm ? { x: 0, y: 0 } : this.#scenery.shake(this.#now);
    const snap = (offset: number) => Math.round(offset * density) / density;
    const { camera } = this.#engine.currentScene;
    camera.zoom = this.#framing.zoom;
    camera.pos = vec(this.#framing.x + snap(shake.x), this.#framing.y + snap(shake.y));
  }

  #draw(context: ExcaliburGraphicsContext): void {
    const { width, height } = this.#engine.screen.resolution;
    if (!this.#run || width === 0 || height === 0) return;
    const { stage, blend } = this.#run;
    const frame = {
      ...stage,
      brush: new Brush(surfaceOf(context, this.#engine.canvas), this.#stamps),
      book: this.#book,
      bounds: this.camera.bounds,
      skin: this.preferences.skin ?? stage.campaign.looks.skin,
      calm: this.preferences.calm,
      words: this.words,
      now: this.#now,
      blend,
    };
    this.#scenery.draw(frame, this.marks);
  }
}
