import type { Loading, Workspace } from '@lairsmith/editor/toolkit';
import { asLair, type Game } from '@lair/host';

/** An edit that changes no run, such as one to a name, takes up a place too. */
const MOST_KEPT = 8;

/** The content as it was before each of the latest edits, whether or not anyone was looking. */
export class EarlierContent {
  #games: Game[] = [];
  #gesture: unknown;

  constructor(workspace: Workspace, loading: Loading) {
    workspace.changed.listen(() => {
      // The keys of one burst of typing in the text view are one edit, as they are to undo.
      const isSameEdit = workspace.gesture !== undefined && workspace.gesture === this.#gesture;
      this.#gesture = workspace.gesture;
      if (!isSameEdit && this.#games.at(-1) !== loading.good)
        this.#games = [...this.#games, asLair(loading.good)].slice(-MOST_KEPT);
    });
  }

  /** The content before the last edit that can change a run. */
  before({ hash }: Game): Game | undefined {
    return this.#games.findLast((game) => game.hash !== hash);
  }
}
