import { asLair } from '@lair/host';
import type { JsonEdit } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { edited } from '../definitions/plain.ts';
import { drag } from '../ui/drag.ts';
import { Panel } from '../session/panel.ts';
import { art } from './art.ts';
import type { Board, Tool, Touch } from './bench.ts';
import { Camera } from './camera.ts';
import { OVERLAYS } from './overlay.ts';
import { boundsOf, cellAt, contains, sheetOf, type Cell, type Sheet } from './sheet.ts';
import { Surveyor } from './surveyor.ts';
import { TileLayer } from './tile-layer.ts';
import { toolNamed } from './tools/index.ts';
import { erase, pick } from './tools/painting.ts';

const [MIDDLE, RIGHT] = [1, 2];

/** Draws a layout and turns the pointer into strokes. A stroke is shown at once, and written when it ends. */
@customElement('ls-layout-canvas')
export class LayoutCanvas extends Panel {
  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) commit!: (label: string, edits: JsonEdit[]) => void;
  /** Called when what the view shows around the canvas may have changed. */
  @property({ attribute: false }) report!: () => void;
  @query('canvas') private canvas!: HTMLCanvasElement;
  readonly camera = new Camera();
  readonly surveyor = new Surveyor(() => this.#changed());
  hover: Cell | undefined;
  /** Space is held, so that the left button pans. */
  isPanning = false;
  #tiles = new TileLayer();
  #preview: Sheet | undefined;
  #isStroking = false;
  #isDue = false;
  #resizes = new ResizeObserver(() => this.redraw());

  protected override render(): TemplateResult {
    return html`<canvas
      tabindex="0"
      role="application"
      aria-label="Layout. Arrow keys move the cursor or the selection, and Enter uses the tool."
      @pointerdown=${(event: PointerEvent) => this.#press(event)}
      @pointermove=${(event: PointerEvent) => this.pointAt(this.#touch(event))}
      @pointerleave=${() => this.pointAt(undefined)}
      @wheel=${(event: WheelEvent) => this.#wheel(event)}
      @contextmenu=${(event: Event) => event.preventDefault()}
    ></canvas>`;
  }

  protected override updated(): void {
    this.#resizes.observe(this);
    if (!this.#isStroking && !toolNamed(this.board.bench.tool).preview) this.#preview = undefined;
    this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => this.#draw());
  }

  /** Zooms about the middle. */
  zoom(factor: number): void {
    this.camera.zoom(factor, { x: this.clientWidth / 2, y: this.clientHeight / 2 });
    this.#changed();
  }

  /** Moves the cursor, or with no point takes it away. */
  pointAt(touch: Touch | undefined): void {
    const { board } = this;
    const cell = touch && cellAt(board.sheet, touch);
    if (cell?.x === this.hover?.x && cell?.y === this.hover?.y) return;
    this.hover = cell && contains(boundsOf(board.sheet), cell) ? cell : undefined;
    if (!this.#isStroking) this.#show(touch && toolNamed(board.bench.tool).preview?.(board, touch));
  }

  #changed(): void {
    this.redraw();
    this.report();
  }

  #show(edits: readonly JsonEdit[] | undefined): void {
    this.#preview = edits?.length ? sheetOf(edited(this.board.sheet, edits)) : undefined;
    this.#changed();
  }

  #onCanvas({ clientX, clientY }: MouseEvent) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #touch(event: MouseEvent): Touch {
    return { ...this.camera.toLayout(this.board.sheet, this.#onCanvas(event)), shiftKey: event.shiftKey };
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY))
      this.camera.pan(-event.deltaX, -event.deltaY);
    else
      this.camera.zoom(
        Math.exp(-Math.max(-100, Math.min(100, event.deltaY * (event.deltaMode ? 30 : 1))) / 500),
        this.#onCanvas(event),
      );
    this.#changed();
  }

  #press(press: PointerEvent): void {
    if (this.#isStroking) return;
    press.preventDefault();
    this.canvas.focus({ focusVisible: false } as FocusOptions);
    if (press.button !== MIDDLE && !this.isPanning) {
      return this.#stroke(
        press,
        press.button === RIGHT ? erase : press.altKey ? pick : toolNamed(this.board.bench.tool),
      );
    }
    let last = press;
    drag(press, {
      move: (event) => {
        this.camera.pan(event.x - last.x, event.y - last.y);
        last = event;
        this.redraw();
      },
    });
  }

  #stroke(press: PointerEvent, tool: Tool): void {
    const { board } = this;
    const { area, marker } = board.bench;
    const touches = [this.#touch(press)];
    const replay = (on: Board) => {
      const again = tool.begin(on, touches[0] as Touch);
      return touches.map(again).at(-1) ?? [];
    };
    const stroke = tool.begin(board, this.#touch(press));
    let edits = stroke(this.#touch(press));
    this.#isStroking = true;
    this.#show(edits);
    drag(press, {
      move: (event) => {
        touches.push(this.#touch(event));
        this.#show((edits = stroke(this.#touch(event))));
      },
      end: (isFinished) => {
        this.#isStroking = false;
        // If the layout changed under the stroke, the stroke is made again on what is there now.
        const isStale = JSON.stringify(this.board.sheet) !== JSON.stringify(board.sheet);
        if (!isFinished || isStale) board.bench.select({ area, marker });
        if (isFinished) this.commit(tool.label, isStale ? replay(this.board) : edits);
        this.#show(undefined);
      },
    });
  }

  #draw(): void {
    this.#isDue = false;
    const { canvas, session, clientWidth, clientHeight, hover } = this;
    const context = canvas.getContext('2d');
    if (!context || !this.isConnected || clientWidth === 0 || clientHeight === 0) return;
    const { bench, library } = this.board;
    const sheet = this.#preview ?? this.board.sheet;
    const density = devicePixelRatio;
    const [width, height] = [Math.round(clientWidth * density), Math.round(clientHeight * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const zoom = this.camera.tile;
    const frame = this.camera.frameFor(sheet, clientWidth, clientHeight, density);
    if (zoom !== this.camera.tile) this.report();
    art.refresh(asLair(session.loading.good));
    this.surveyor.follow(sheet, library);
    context.clearRect(0, 0, width, height);
    context.drawImage(this.#tiles.draw(sheet, library, frame, width, height), 0, 0);
    for (const overlay of OVERLAYS) {
      overlay({ context, frame, density, session, sheet, bench, survey: this.surveyor.result, hover });
    }
    if (art.isWaiting) this.redraw();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ls-layout-canvas': LayoutCanvas;
  }
}
