import { keyByLabel, type Camera, type View } from '@lair/view';
import type { Shell } from '../shell.ts';
import { cameraKey, listenToWheel, Pinch } from './zooming.ts';

/** How long after the first finger of a pinch the second may come. */
const SECOND_FINGER_MS = 120;

/** Hands a key to the game, unless it belongs to a field, a button, a dialog or the browser. */
export function keyDown(shell: Shell, event: KeyboardEvent, camera?: Camera): void {
  const { play, dialog } = shell;
  const [target] = event.composedPath();
  if (!play || (play.over && !play.conversation.dialog)) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const code = keyByLabel(event);
  if (dialog && !(dialog.is === 'pause' && code === 'KeyP')) return;
  const presses = target instanceof HTMLButtonElement && (code === 'Space' || code === 'Enter');
  if (presses && !(code === 'Enter' && play.controls.tool && !play.conversation.dialog)) return;
  if (code === 'KeyP' || code === 'Escape') {
    if (!event.repeat && (code === 'KeyP' || !play.controls.cancel())) shell.togglePause();
  } else {
    const isCameras = camera && cameraKey(camera, event, play.controls.tool !== undefined);
    if (!isCameras && !play.keyDown(event)) return;
  }
  event.preventDefault();
}

/** Hands the pointers on a canvas to the run in play, and calls `picked` after each press. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  view: View,
  shell: () => Shell | undefined,
  picked: () => void,
): void {
  const controls = () => shell()?.play?.controls;
  const press = (event: PointerEvent) => {
    controls()?.pointerDown(view.toLayout(event), event.button === 2);
    picked();
  };
  const pinch = new Pinch(view.camera);
  // A finger hides what it points at, so with a tool in hand it may slide first, and acts as it lifts.
  let sliding = false;
  /** A finger's press, while a second finger may yet make a pinch of it. */
  let waiting: PointerEvent | undefined;
  const settle = (event = waiting) => {
    if (!event || event !== waiting) return;
    waiting = undefined;
    press(event);
  };
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pinch.down(event);
    const isTouch = event.pointerType === 'touch';
    [sliding, waiting] = [isTouch && !pinch.isOn && controls()?.tool !== undefined, undefined];
    if (pinch.isOn) controls()?.pointerUp();
    else if (sliding) controls()?.pointerMove(view.toLayout(event));
    else if (isTouch && view.camera.isFollowing) setTimeout(settle, SECOND_FINGER_MS, (waiting = event));
    else press(event);
  });
  canvas.addEventListener('pointermove', (event) => {
    pinch.move(event);
    if (!pinch.isOn) controls()?.pointerMove(view.toLayout(event));
  });
  canvas.addEventListener('pointerup', (event) => {
    pinch.up(event);
    settle();
    if (sliding) press(event);
    controls()?.pointerUp();
  });
  canvas.addEventListener('pointercancel', (event) => {
    pinch.up(event);
    waiting = undefined;
    controls()?.pointerUp();
  });
  canvas.addEventListener('pointerleave', () => controls()?.pointerMove(undefined));
  listenToWheel(canvas, view.camera);
}
