import { property } from 'lit/decorators.js';
import { PlainElement } from '../ui/element.ts';
import { HeadStart } from './head-start.ts';
import { perSession } from './extension.ts';
import type { Session } from './session.ts';

const headStartOf = perSession(({ workspace }: Session) => new HeadStart(workspace));

/** A part of the editor that is drawn again whenever the session changes. */
export class Panel extends PlainElement {
  @property({ attribute: false }) session!: Session;
  #stop: (() => void) | undefined;
  #headStart: HeadStart | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#headStart = headStartOf(this.session);
    this.#stop = this.session.changed.listen(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }

  /** Whether it may show another writer's change a frame after the game. One that is in use would edit the old text. */
  protected get canWait(): boolean {
    return !this.matches(':focus-within, :hover');
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const over = this.#headStart?.over;
    return over && this.canWait ? over.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }
}
