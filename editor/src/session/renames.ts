import { valueAt } from '../definitions/plain.ts';

/** A definition's change of id. */
export interface Rename {
  kind: string;
  from: string;
  to: string;
}

/** The renames of this session, for whatever holds an id to follow, also when one is undone and redone. */
export class Renames {
  #renames: Rename[] = [];

  /** Notes a rename that has just been made. */
  add(kind: string, from: string, to: string): void {
    this.#renames.push({ kind, from, to }, { kind, from: to, to: from });
  }

  /** Those that are in effect in some content. */
  madeIn(content: object): Rename[] {
    const has = (kind: string, id: string) => valueAt(content, [kind, id]) !== undefined;
    return this.#renames.filter(({ kind, from, to }) => !has(kind, from) && has(kind, to));
  }
}
