import { edgePointers, type EdgePointer, type Point } from './edge-pointers.ts';
import { Minimap, type MinimapScene } from './minimap.ts';
import { OVERVIEW_STYLES } from './styles.ts';

/** Something that is pointed to while it is off screen. */
export interface OverviewTarget extends Point {
  /** Those of one group that lie the same way share a pointer. */
  group: string;
  label: string;
  color: string;
  /** The address of its picture. Without one it has `glyph`. */
  picture?: string;
  glyph: string;
  /** What a click on its pointer does. Unset, that looks at it. */
  run?: () => void;
}

/** A button under the minimap. `path` is its icon's outline, on a grid of 16. */
interface OverviewButton {
  label: string;
  path: string;
  disabled?: boolean;
  run: () => void;
}

/** All that an overview shows. */
export interface OverviewScene extends MinimapScene {
  /** The size of the screen that it lies over, in CSS pixels. */
  screen: Point;
  /** The minimap's name for screen readers. Without one, the minimap is put away. */
  label: string | undefined;
  /** The most important first. */
  targets: readonly OverviewTarget[];
  buttons?: readonly OverviewButton[];
}

/** The minimap's longer side, as a share of the screen's shorter one, and its limits in CSS pixels. */
const SIDE = { share: 0.28, least: 64, most: 190 };
const [BUTTON_STEP, NARROW] = [31, 360];
const SVG = 'http://www.w3.org/2000/svg';

const division = (className: string) => Object.assign(document.createElement('div'), { className });

function setAttributes(element: Element, values: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(values))
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Gives an element so many buttons. Those that it has stay, and with them the focus. */
function buttonsIn(parent: Element, count: number, fill: (button: HTMLButtonElement, index: number) => void) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) {
    const button = parent.appendChild(document.createElement('button'));
    fill(button, parent.children.length - 1);
  }
  return [...parent.children] as HTMLButtonElement[];
}

/** A minimap, and pointers to what is off screen, to lay over the canvas of a level that does not fit in it. */
export class Overview {
  /** It fills its nearest positioned ancestor, and lets through every press but those on its own parts. */
  readonly element = document.createElement('div');
  #root = this.element.attachShadow({ mode: 'open' });
  #minimap = new Minimap();
  #corner = division('corner');
  #buttons = division('buttons');
  #edge = division('pointers');
  #scene: OverviewScene | undefined;
  #pointers: EdgePointer<OverviewTarget>[] = [];

  constructor(private readonly lookAt: (point: Point) => void) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(OVERVIEW_STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#corner.append(this.#buttons);
    const { canvas } = this.#minimap;
    const follow = (event: PointerEvent) => {
      const point = this.#minimap.pointAt(event);
      if (point && canvas.hasPointerCapture(event.pointerId)) lookAt(point);
    };
    canvas.addEventListener(
      'pointerdown',
      (event) => (canvas.setPointerCapture(event.pointerId), follow(event)),
    );
    canvas.addEventListener('pointermove', follow);
  }

  /** Shows a scene, or nothing. */
  show(scene: OverviewScene | undefined): void {
    if (scene && !this.#scene) this.#root.append(this.#corner, this.#edge);
    if (!scene && this.#scene) this.#root.replaceChildren();
    this.#scene = scene;
    if (!scene) return;
    const { buttons = [], targets, view, screen } = scene;
    const map = this.#showMinimap(scene);
    this.#showButtons(buttons);
    // On a narrow screen, one row of them would reach to the middle.
    const columns = Math.min(buttons.length, screen.x < NARROW ? 2 : Infinity);
    this.#buttons.style.gridTemplateColumns = `repeat(${columns}, auto)`;
    const corner = {
      x: Math.max(map.x, columns * BUTTON_STEP),
      y: map.y + Math.ceil(buttons.length / (columns || 1)) * BUTTON_STEP,
    };
    this.#showPointers(edgePointers(targets, view, screen, corner));
  }

  /** Gives the size that it has. */
  #showMinimap(scene: OverviewScene): Point {
    const { canvas } = this.#minimap;
    const { tiles, screen, label } = scene;
    if (label === undefined) {
      canvas.remove();
      return { x: 0, y: 0 };
    }
    if (!canvas.parentNode) this.#corner.prepend(canvas);
    setAttributes(canvas, { role: 'img', 'aria-label': label, title: label });
    const [columns, rows] = [tiles.right - tiles.left, tiles.bottom - tiles.top];
    const side = Math.max(SIDE.least, Math.min(SIDE.most, SIDE.share * Math.min(screen.x, screen.y)));
    // A corridor of three rows must still be thick enough to press.
    const length = (count: number) => Math.max(16, Math.round((side * count) / Math.max(columns, rows)));
    const size = { x: length(columns), y: length(rows) };
    this.#minimap.draw(scene, size);
    return size;
  }

  #showButtons(buttons: readonly OverviewButton[]): void {
    const elements = buttonsIn(this.#buttons, buttons.length, (button, index) => {
      const icon = button.appendChild(document.createElementNS(SVG, 'svg'));
      setAttributes(icon, { viewBox: '0 0 16 16', 'aria-hidden': 'true' });
      setAttributes(icon.appendChild(document.createElementNS(SVG, 'path')), { d: buttons[index]?.path });
      button.addEventListener('click', () => this.#scene?.buttons?.[index]?.run());
    });
    for (const [index, { label, disabled }] of buttons.entries())
      setAttributes(elements[index] as Element, {
        'aria-label': label,
        title: label,
        disabled: disabled ? '' : undefined,
      });
  }

  #showPointers(pointers: EdgePointer<OverviewTarget>[]): void {
    this.#pointers = pointers;
    const elements = buttonsIn(this.#edge, pointers.length, (button, index) => {
      button.className = 'pointer';
      button.append(document.createElement('i'));
      button.addEventListener('click', () => {
        const target = this.#pointers[index]?.target;
        if (target?.run) target.run();
        else if (target) this.lookAt({ x: target.x, y: target.y });
      });
    });
    for (const [index, { x, y, angle, count, target }] of pointers.entries()) {
      const button = elements[index] as HTMLButtonElement;
      const { label, picture, glyph, color } = target;
      setAttributes(button, {
        'aria-label': label,
        title: label,
        'data-glyph': picture ? undefined : glyph,
        'data-count': count > 1 ? String(count) : undefined,
      });
      Object.assign(button.style, { color, translate: `${Math.round(x)}px ${Math.round(y)}px` });
      button.style.setProperty('--angle', `${angle.toFixed(2)}rad`);
      button.style.setProperty('--picture', picture ? `url(${JSON.stringify(picture)})` : 'none');
    }
  }
}
