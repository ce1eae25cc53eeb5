import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Library } from '../definitions/library.ts';

const SLICE = 200;
const PAUSE_MS = 10;
/** Each edit makes the work void, so it waits until the edits pause. */
const FIRST_WAIT_MS = 300;

/** Works out a kind's definitions a few at a time, so that sorting or filtering thousands finds them ready. */
export class Drafting implements ReactiveController {
  #library: Library | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  follow(library: Library, kind: string): void {
    if (library === this.#library) return;
    this.#library = library;
    const draft = (from: number) => {
      const ids = library.ids(kind).slice(from, from + SLICE);
      for (const id of ids) library.get(kind, id);
      if (ids.length === SLICE) this.#timer = setTimeout(draft, PAUSE_MS, from + SLICE);
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(draft, FIRST_WAIT_MS, 0);
  }
}
