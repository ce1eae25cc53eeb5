import { painted } from '@lairsmith/mods';
import type { Workspace } from '../workspace/workspace.ts';

/** A hidden tab has no frames. */
const LONGEST_MS = 100;

/** The frame that the game has to itself after another writer's change. Drawing the panels would put it off. */
export class HeadStart {
  /** Set while it lasts. */
  over: Promise<void> | undefined;
  #end = () => {};

  constructor(workspace: Workspace) {
    workspace.changed.listen((files) => {
      if (files.length > 0 && workspace.wasReceived) this.over ??= this.#begin();
      else this.#end();
    });
    // The panels are drawn before the next listener runs, so no edit starts from stale values.
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, () => this.#end(), { capture: true });
  }

  async #begin(): Promise<void> {
    await new Promise<void>((end) => {
      this.#end = end;
      void painted(LONGEST_MS).then(end);
    });
    this.over = undefined;
  }
}
