import type { Node } from 'jsonc-parser';
import type { Path } from '../content.ts';
import type { Style } from './print.ts';
import { applySplices, insertEntries, removeEntries, type NewEntry, type Splice } from './splices.ts';

type Addition = { scope: Path; object: Node; added: NewEntry };

/** A change to the value at `scope` alone: splices inside it, or its coming or going as an object's property. */
export type PlannedEdit =
  { scope: Path; splices: Splice[] } | { scope: Path; object: Node; removed: Node } | Addition;

/** Changes that were planned on one parse of a text, and are made together. */
export class Round {
  #scopes = new Set<string>();
  #ancestors = new Set<string>();
  #splices: Splice[][] = [];
  #objects = new Map<Node, { additions: Addition[]; removed: Set<Node> }>();

  add(change: PlannedEdit): void {
    const { scope } = change;
    this.#scopes.add(JSON.stringify(scope));
    for (const depth of scope.keys()) this.#ancestors.add(JSON.stringify(scope.slice(0, depth)));
    if ('splices' in change) return void this.#splices.push(change.splices);
    const pending = this.#objects.get(change.object) ?? { additions: [], removed: new Set() };
    this.#objects.set(change.object, pending);
    if ('added' in change) pending.additions.push(change);
    else pending.removed.add(change.removed);
  }

  /** Whether the changes so far have made the parse stale at a path. */
  overlaps(path: Path): boolean {
    const whole = JSON.stringify(path);
    if (this.#scopes.has(whole) || this.#ancestors.has(whole)) return true;
    return path.some((_, depth) => this.#scopes.has(JSON.stringify(path.slice(0, depth))));
  }

  /** The changed text. An object that loses properties gets its new ones later, as both move its last comma. */
  apply(text: string, style: Style): { result: string; postponed: Addition[] } {
    const objects = [...this.#objects];
    const splices = objects.map(([object, { additions, removed }]) => {
      if (removed.size > 0) return removeEntries(text, object, removed);
      const entries = additions.map(({ added }) => added);
      return insertEntries(text, object, object.children?.length ?? 0, entries, style);
    });
    return {
      result: applySplices(text, [...this.#splices, ...splices].flat()),
      postponed: objects.flatMap(([, { additions, removed }]) => (removed.size > 0 ? additions : [])),
    };
  }
}
