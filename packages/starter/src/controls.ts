import { Keys, vec, type Engine, type Vector } from 'excalibur';

/** What the player wants, from the keys, the mouse or a finger. */
export interface Controls {
  isTaken(): boolean;
  heading(from: Vector): Vector;
  /** Without one, the gun finds the nearest bug by itself. */
  aim(): Vector | undefined;
}

/** Listens to an engine's canvas. */
export function controlsOf({ canvas, input: { keyboard, pointers } }: Engine): Controls {
  let pressed: string | undefined;
  canvas.addEventListener('pointerdown', ({ pointerType }) => (pressed = pointerType));
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
    canvas.addEventListener(type, () => (pressed = undefined));
  const held = (...keys: Keys[]) => Number(keys.some((key) => keyboard.isHeld(key)));
  return {
    isTaken: () => canvas.matches(':focus'),
    aim: () => (pressed === 'mouse' ? pointers.primary.lastWorldPos : undefined),
    heading(from) {
      const way =
        pressed === 'touch'
          ? pointers.primary.lastWorldPos.sub(from).scale(1 / 24)
          : vec(
              held(Keys.D, Keys.Right) - held(Keys.A, Keys.Left),
              held(Keys.S, Keys.Down) - held(Keys.W, Keys.Up),
            );
      return way.magnitude > 1 ? way.normalize() : way;
    },
  };
}
