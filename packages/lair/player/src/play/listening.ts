import { keyByLabel, type View } from '@lair/view';
import type { Shell } from '../shell.ts';

/** Hands a key to the game, unless it belongs to a field, a button, a dialog or the browser. */
export function keyDown(shell: Shell, event: KeyboardEvent): void {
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
  } else if (!play.keyDown(event)) return;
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
  // A finger hides what it points at, so with a tool in hand it may slide first, and acts as it lifts.
  let sliding = false;
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    sliding = event.pointerType === 'touch' && controls()?.tool !== undefined;
    if (sliding) controls()?.pointerMove(view.toLayout(event));
    else press(event);
  });
  canvas.addEventListener('pointermove', (event) => controls()?.pointerMove(view.toLayout(event)));
  canvas.addEventListener('pointerup', (event) => {
    if (sliding) press(event);
    controls()?.pointerUp();
  });
  canvas.addEventListener('pointercancel', () => controls()?.pointerUp());
  canvas.addEventListener('pointerleave', () => controls()?.pointerMove(undefined));
}
