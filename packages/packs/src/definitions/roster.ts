import type { Built } from './build.ts';

/** A kind's definitions by full id, in the order in which they were built. Copies share the index of ids. */
export class Roster {
  constructor(
    private readonly indexes = new Map<string, number>(),
    private readonly list: Built[] = [],
  ) {}

  get size(): number {
    return this.list.length;
  }

  has(id: string): boolean {
    return this.indexes.has(id);
  }

  get(id: string): Built | undefined {
    const index = this.indexes.get(id);
    return index === undefined ? undefined : this.list[index];
  }

  keys(): Iterable<string> {
    return this.indexes.keys();
  }

  values(): readonly Built[] {
    return this.list;
  }

  /** Adds a definition with a new id. Only for a roster that has no copy yet. */
  add(built: Built): void {
    this.indexes.set(built.define.id, this.list.push(built) - 1);
  }

  /** A copy that has these in the places of the definitions with their ids. */
  with(revised: Iterable<Built>): Roster {
    const list = this.list.slice();
    for (const built of revised) list[this.indexes.get(built.define.id)!] = built;
    return new Roster(this.indexes, list);
  }
}
