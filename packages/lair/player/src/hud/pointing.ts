import type { Subject } from '../play/offers.ts';

/** Follows what the pointer or the keyboard is on. It asks the page each time, so nothing that has left the page stays pointed at. */
export class Pointing {
  #under: Element | undefined;

  constructor(private readonly root: ShadowRoot) {
    root.addEventListener('pointerover', ({ target }) => (this.#under = target as Element));
    root.addEventListener('pointerout', () => (this.#under = undefined));
  }

  /** The `subject` property of the HUD's element that is pointed at. */
  get subject(): Subject | undefined {
    const hovered = this.#under?.isConnected ? this.#under.closest('.game .subject') : null;
    const element = hovered ?? this.root.querySelector('.game .subject:focus-visible');
    return (element as { subject?: Subject } | null)?.subject;
  }
}
