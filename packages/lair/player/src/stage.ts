import { loadView, type Camera, type View } from '@lair/view';
import type { Point } from '@lair/sim';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { RoomOverview } from './hud/room-overview.ts';
import { listenToPointers } from './play/listening.ts';
import type { Shell } from './shell.ts';

/** The HUD follows the World this often; the canvas, every frame. */
const HUD_SECONDS = 0.1;

/** What the stage needs of the element that holds it. */
export interface StageHost {
  shell(): Shell | undefined;
  redraw(): void;
  /** A press on the room may have picked something. */
  pressed(): void;
}

/** The canvas and the view on it, whose frames drive the run. */
export class Stage {
  #View: typeof View | undefined;
  #view: View | undefined;
  /** Counts the canvases that are used up: each serves one engine. */
  #canvases = 0;
  #sinceHud = 0;
  #upgradable: Point[] = [];
  #overview: RoomOverview | undefined;
  #isOverviewAsked = false;

  constructor(private readonly host: StageHost) {}

  get camera(): Camera | undefined {
    return this.#view?.camera;
  }

  /** Whether the view has been fetched, without which no run is shown. */
  get isLoaded(): boolean {
    return this.#View !== undefined;
  }

  /** Fetches the view. */
  async load(): Promise<void> {
    this.#View = await loadView();
  }

  /** The canvas, under a label for screen readers. */
  render(label: string): TemplateResult {
    return html`<div class="stage">
      ${keyed(this.#canvases, html`<canvas role="img" aria-label=${label}></canvas>`)}${this.#overview?.element}
    </div>`;
  }

  /** Shows the run in play. The first starts a view on the canvas, if there is one. */
  show(canvas: HTMLCanvasElement | null): void {
    const { host } = this;
    const run = host.shell()?.play?.run;
    if (this.#View && !this.#view && canvas?.isConnected && run) {
      this.#view = new this.#View(
        canvas,
        (seconds) => this.#frame(seconds),
        () => this.#replaceLostView(),
      );
      listenToPointers(
        canvas,
        this.#view,
        () => host.shell(),
        () => host.pressed(),
      );
    }
    this.#view?.show(run);
  }

  /** Where a point of the layout is in the browser's viewport. */
  locate(point: Point): Point | undefined {
    return this.#view?.toPage(point);
  }

  /** Ends the view. The next gets a new canvas. */
  drop(): void {
    this.#view?.dispose();
    this.#view = undefined;
    this.#canvases++;
  }

  #replaceLostView(): void {
    this.drop();
    this.host.shell()?.pause();
    this.host.redraw();
  }

  #frame(seconds: number): void {
    const [shell, view] = [this.host.shell(), this.#view];
    const play = shell?.play;
    if (!shell || !play || !view) return;
    play.advanceBy(seconds);
    shell.career?.age(seconds);
    view.preferences = shell.preferences;
    view.words = shell.words;
    const { selected, cursor } = play.controls;
    view.marks = { selected, cursor, routes: play.routes, upgradable: this.#upgradable };
    this.#sinceHud += seconds;
    if (this.#sinceHud < HUD_SECONDS) return;
    this.#sinceHud = 0;
    this.#upgradable = play.upgradable.map(({ x, y }) => ({ x, y }));
    // Most rooms fit, so the first download does without it.
    if (view.camera.isFollowing && !this.#isOverviewAsked) {
      this.#isOverviewAsked = true;
      void import('./hud/room-overview.ts').then(({ RoomOverview }) => (this.#overview = new RoomOverview()));
    }
    this.#overview?.show(shell, view.camera);
    this.host.redraw();
  }
}
