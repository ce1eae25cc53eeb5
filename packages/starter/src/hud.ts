/** The words over the game. */
export interface Hud {
  show(status: string, message: string): void;
  remove(): void;
}

/** Puts a status line and a message over an element. */
export function createHud(parent: HTMLElement): Hud {
  const line = (place: string) => {
    const element = parent.appendChild(document.createElement('div'));
    element.style.cssText = `position: absolute; left: 50%; translate: -50%; width: max-content; max-width: 75%;
      padding: .3em .9em; border-radius: 1em; background: #0b1410d0; color: #f4f1d8; text-align: center;
      font: 600 14px system-ui, sans-serif; white-space: pre-wrap; pointer-events: none; ${place}`;
    return element;
  };
  const [top, bottom] = [line('top: 6px'), line('bottom: 6px')];
  bottom.role = 'status';
  return {
    show(status, message) {
      if (top.textContent !== status) top.textContent = status;
      if (bottom.textContent !== message) bottom.textContent = message;
      bottom.hidden = message === '';
    },
    remove: () => [top, bottom].forEach((element) => element.remove()),
  };
}
