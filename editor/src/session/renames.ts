import { valueAt } from '../definitions/plain.ts';
import type { Session } from './session.ts';

/** Keeps the playtest and what is open on a definition that is renamed, also when that is undone and redone. */
export class Renames {
  #renames: { kind: string; from: string; to: string }[] = [];

  constructor(private readonly session: Session) {
    session.loading.changed.listen(() => this.#follow());
  }

  /** Notes a rename that has just been made. */
  add(kind: string, from: string, to: string): void {
    this.#renames.push({ kind, from, to });
  }

  #follow(): void {
    const { session } = this;
    const { playtest, loading, library } = session;
    const isLoaded = (kind: string, id: string) => valueAt(loading.good.content, [kind, id]) !== undefined;
    const moves = this.#renames.flatMap((move) => [move, { ...move, from: move.to, to: move.from }]);
    const played = moves.length > 0 ? JSON.stringify([playtest.setup, playtest.element?.world?.run]) : '';
    let isStale = false;
    for (const { kind, from, to } of moves) {
      if (isLoaded(kind, from) || !isLoaded(kind, to)) continue;
      playtest.followRename(kind, from, to);
      const { target } = session;
      if (target.at === 'definition' && target.kind === kind && target.id === from)
        session.open({ ...target, id: to });
      isStale ||= played.includes(JSON.stringify(from));
    }
    // A run holds on to a definition that has gone, and would take no more edits to it.
    if (isStale) playtest.start(loading.good, library);
  }
}
