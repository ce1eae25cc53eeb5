import type { JsonEdit } from '@lairsmith/packs';
import { Overview } from '@lairsmith/runtime';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { isSame } from '../definitions/plain.ts';
import { drag } from '../ui/drag.ts';
import { Panel } from '../session/panel.ts';
import { gripAt } from './areas.ts';
import { markerOf } from './markers.ts';
import { art } from './art.ts';
import type { ToolContext, Tool, Touch } from './tool.ts';
import { Camera } from './camera.ts';
import { drawOverlays } from './overlay.ts';
import { showOverview } from './overview.ts';
import { boundsOf, cellAt, contains, withEdits, type Cell, type Layout } from './layout.ts';
import { hidesTiles } from './decoration/layers.ts';
import { TileLayer } from './tile-layer.ts';
import { toolOf } from './tools/index.ts';
import { erase, pick } from './tools/painting.ts';

const [MIDDLE, RIGHT] = [1, 2];
/** How often animated decoration is asked whether it has moved. */
const ANIMATION_MS = 40;
/** How often the bars round the canvas follow a stroke. To lay them out costs more than to paint it. */
const REPORT_MS = 200;
/** From the middle of a square of three by three on, in reading order. */
const GRIP_CURSORS = ['move', 'ew-resize', 'nesw-resize', 'ns-resize', 'nwse-resize'];

const animationTime = () =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : performance.now() / 1000;

/** Draws a layout and turns the pointer into strokes. A stroke is shown at once, and written when it ends. */
@customElement('ls-layout-canvas')
export class LayoutCanvas extends Panel {
  @property({ attribute: false }) editing!: ToolContext;
  @property({ attribute: false }) commit!: (label: string, edits: JsonEdit[]) => void;
  /** Called when what the view shows around the canvas may have changed. */
  @property({ attribute: false }) report!: () => void;
  @query('canvas') private canvas!: HTMLCanvasElement;
  readonly camera = new Camera();
  hover: Cell | undefined;
  /** Space is held, so that the left button pans. */
  isPanning = false;
  #tiles = new TileLayer();
  #overview = new Overview((point) => {
    this.camera.lookAt(this.editing.layout, point, this.clientWidth, this.clientHeight);
    this.redraw();
  });
  #preview: Layout | undefined;
  #pointer: Touch | undefined;
  #animating: ReturnType<typeof setTimeout> | undefined;
  #reporting: ReturnType<typeof setTimeout> | undefined;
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
      ></canvas
      >${this.#overview.element}`;
  }

  protected override updated(): void {
    this.#resizes.observe(this);
    if (!this.#isStroking) this.#showHovered();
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
    const { editing } = this;
    this.#showGrip(touch);
    const cell = touch && cellAt(editing.layout, touch);
    const isSameCell = cell?.x === this.hover?.x && cell?.y === this.hover?.y;
    this.#pointer = touch;
    // Decoration need not keep to the tiles.
    if (isSameCell && !editing.state.isDecorating) return;
    this.hover = cell && contains(boundsOf(editing.layout), cell) ? cell : undefined;
    if (this.#isStroking) return;
    this.#showHovered();
    this.#changed();
  }

  /** Shows what a click would do. */
  #showHovered(): void {
    const { editing } = this;
    const edits = this.#pointer && toolOf(editing).preview?.(editing, this.#pointer);
    this.#preview = edits?.length ? withEdits(editing.layout, edits) : undefined;
  }

  /** Draws again once some decoration shows another frame. */
  #animate(): void {
    clearTimeout(this.#animating);
    if (!this.isConnected || !this.#tiles.isAnimated) return;
    const look = () => (this.#tiles.hasMoved(animationTime()) ? this.redraw() : this.#animate());
    this.#animating = setTimeout(look, ANIMATION_MS);
  }

  /** The cursor says where a press would resize the selected area. */
  #showGrip(touch: Touch | undefined): void {
    const { layout, state } = this.editing;
    const isResizing =
      markerOf(layout, state.marker)?.role.sort === 'area' && ['select', 'place'].includes(state.tool);
    const grip =
      touch && isResizing
        ? gripAt(layout, touch, ({ area }) => area.path.join() === state.marker?.join())
        : undefined;
    if (!this.#isStroking)
      this.canvas.style.cursor = (grip && GRIP_CURSORS[Math.abs(3 * grip.y + grip.x)]) ?? '';
  }

  #changed(): void {
    this.redraw();
    if (!this.#isStroking) return this.report();
    if (this.#reporting) return;
    this.#reporting = setTimeout(() => {
      this.#reporting = undefined;
      this.report();
    }, REPORT_MS);
  }

  #show(edits: readonly JsonEdit[] | undefined): void {
    const { layout, state } = this.editing;
    const preview = (this.#preview = edits?.length ? withEdits(layout, edits) : undefined);
    const paintsTiles = preview && edits?.some(({ path }) => path[0] === layout.roles.grid.rows);
    if (paintsTiles && state.showsSolid === undefined && hidesTiles(layout)) state.showsSolid = true;
    this.#changed();
  }

  #onCanvas({ clientX, clientY }: MouseEvent) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #touch(event: MouseEvent): Touch {
    return { ...this.camera.toLayout(this.editing.layout, this.#onCanvas(event)), shiftKey: event.shiftKey };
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
      const id = press.button === RIGHT ? erase.id : press.altKey ? pick.id : undefined;
      return this.#stroke(press, toolOf(this.editing, id));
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
    const { editing } = this;
    const { region, marker } = editing.state;
    const touches = [this.#touch(press)];
    const replay = (on: ToolContext) => {
      const again = tool.begin(on, touches[0] as Touch);
      return touches.map(again).at(-1) ?? [];
    };
    const stroke = tool.begin(editing, this.#touch(press));
    let edits = stroke(this.#touch(press));
    this.#show(edits);
    this.#isStroking = true;
    drag(press, {
      move: (event) => {
        touches.push(this.#touch(event));
        this.#show((edits = stroke(this.#touch(event))));
      },
      end: (isFinished) => {
        this.#isStroking = false;
        // If the layout changed under the stroke, the stroke is made again on what is there now.
        const isStale = !isSame(this.editing.layout.value, editing.layout.value);
        if (!isFinished || isStale) editing.state.select({ region, marker });
        if (isFinished) this.commit(tool.label, isStale ? replay(this.editing) : edits);
        this.#show(undefined);
      },
    });
  }

  #draw(): void {
    this.#isDue = false;
    const { canvas, session, clientWidth, clientHeight, hover } = this;
    const context = canvas.getContext('2d');
    if (!context || !this.isConnected || clientWidth === 0 || clientHeight === 0) return;
    const { state } = this.editing;
    const layout = this.#preview ?? this.editing.layout;
    const density = devicePixelRatio;
    const [width, height] = [Math.round(clientWidth * density), Math.round(clientHeight * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const zoom = this.camera.tile;
    const isCovered = state.inspected !== undefined;
    this.camera.cover(isCovered, layout, isCovered ? markerOf(layout, state.marker) : undefined);
    const viewport = this.camera.viewportFor(layout, clientWidth, clientHeight, density);
    if (zoom !== this.camera.tile) this.report();
    art.refresh(session.loading.good);
    context.clearRect(0, 0, width, height);
    const shown = { seconds: animationTime(), showsSolid: state.showsSolid };
    context.drawImage(this.#tiles.draw(layout, session, viewport, width, height, shown), 0, 0);
    const scene = {
      context,
      viewport,
      density,
      session,
      layout,
      state,
      hover,
      redraw: () => this.#changed(),
    };
    drawOverlays(scene);
    showOverview(this.#overview, scene, this.editing.layout);
    if (art.isWaiting) this.redraw();
    this.#animate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ls-layout-canvas': LayoutCanvas;
  }
}
