import { perSession } from '../session/extension.ts';
import type { Session } from '../session/session.ts';
import type { Command } from '../ui/command.ts';

/** Whether the game covers the editor. It is the same element either way, so its run goes on. */
class FullWindow {
  isOn = false;
  #focusBefore: Element | null = null;

  constructor(private readonly session: Session) {
    let { target } = session;
    session.changed.listen(() => {
      if (target === session.target) return;
      ({ target } = session);
      if (this.isOn) this.toggle();
    });
  }

  toggle(): void {
    this.isOn = !this.isOn;
    if (this.isOn) this.#focusBefore = document.activeElement;
    this.session.changed.send();
    // What is to have the keys is inert until the editor has been drawn again.
    requestAnimationFrame(() => {
      const next = this.isOn ? document.querySelector('.stage .screen [tabindex]') : this.#focusBefore;
      if (next instanceof HTMLElement) next.focus();
    });
  }
}

/** Whether a session's game fills the window. */
export const fullWindowOf = perSession((session: Session) => new FullWindow(session));

/** Has the game fill the window, or go back to its place. */
export function fullWindowCommand(session: Session): Command {
  const fullWindow = fullWindowOf(session);
  const run = () => fullWindow.toggle();
  return fullWindow.isOn
    ? { label: 'Back to the editor', icon: 'minimize', labeled: true, keys: ['Escape', 'F4'], run }
    : { label: 'Fill the window', icon: 'maximize', keys: ['F4'], run };
}
