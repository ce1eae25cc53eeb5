import type { Point } from '@lair/sim';
import { isDirection, ZOOM_STEP, type Camera, type KeyPress } from '@lair/view';

/** How far the wheel turns for a step, in pixels. A touchpad sends many small turns, and smaller ones for a pinch. */
const WHEEL_STEP = { turn: 80, pinch: 20 };
/** Two fingers that move together by less than this, in CSS pixels, only zoom. */
const LEAST_PAN = 24;

/** Hands a key to the camera. False if it is not the camera's alone: a key that walks also brings it back. */
export function cameraKey(camera: Camera, press: KeyPress, isAiming: boolean): boolean {
  const direction = { '+': 1, '=': 1, '-': -1 }[press.key];
  const isHome = press.code === 'Home';
  if (isHome || (isDirection(press) && !isAiming)) camera.lookingAt = undefined;
  // On some layouts these signs lie on the digits, which are the shop's.
  if (!camera.isFollowing || press.code.startsWith('Digit')) return false;
  if (direction) camera.zoom(direction);
  return isHome || direction !== undefined;
}

/** Has the wheel over an element zoom. A page that scrolls keeps its wheel until the game has the keyboard. */
export function listenToWheel(element: HTMLElement, camera: Camera): void {
  let turned = 0;
  const turn = (event: WheelEvent) => {
    const { host } = element.getRootNode() as ShadowRoot;
    const isPageScrolling =
      document.documentElement.scrollHeight > innerHeight && !host.matches(':focus-within');
    if (!camera.isFollowing || isPageScrolling) return;
    event.preventDefault();
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP.turn);
    if (Math.abs(turned) < (event.ctrlKey ? WHEEL_STEP.pinch : WHEEL_STEP.turn)) return;
    camera.zoom(-turned);
    turned = 0;
  };
  element.addEventListener('wheel', turn, { passive: false });
}

/** The fingers on a canvas. Two of them zoom by their distance, and move the camera by their middle. */
export class Pinch {
  /** It stays so until the last finger has lifted. */
  isOn = false;
  #fingers = new Map<number, Point>();
  #last: { middle: Point; spread: number; isPanning: boolean } | undefined;

  constructor(private readonly camera: Camera) {}

  down({ pointerId, pointerType, isPrimary, x, y }: PointerEvent): void {
    if (isPrimary) this.#fingers.clear();
    if (pointerType === 'touch' && this.camera.isFollowing) this.#fingers.set(pointerId, { x, y });
    this.isOn = this.#fingers.size > 1;
    this.#last = this.#measure();
  }

  move({ pointerId, x, y }: PointerEvent): void {
    if (this.#fingers.has(pointerId)) this.#fingers.set(pointerId, { x, y });
    const [last, now, { camera }] = [this.#last, this.#measure(), this];
    if (!last || !now) return;
    if (Math.max(now.spread / last.spread, last.spread / now.spread) >= ZOOM_STEP) {
      camera.zoom(now.spread - last.spread);
      last.spread = now.spread;
    }
    const [dx, dy] = [now.middle.x - last.middle.x, now.middle.y - last.middle.y];
    if (!last.isPanning && Math.hypot(dx, dy) < LEAST_PAN) return;
    const from = (last.isPanning && camera.lookingAt) || camera.framing;
    camera.lookingAt = { x: from.x - dx / camera.framing.zoom, y: from.y - dy / camera.framing.zoom };
    Object.assign(last, { middle: now.middle, isPanning: true });
  }

  up({ pointerId }: PointerEvent): void {
    this.#fingers.delete(pointerId);
    this.#last = this.#measure();
    this.isOn &&= this.#fingers.size > 0;
  }

  #measure() {
    const [a, b] = this.#fingers.values();
    if (!a || !b) return undefined;
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return { middle, spread: Math.hypot(a.x - b.x, a.y - b.y), isPanning: false };
  }
}
