import { mapRunIds, type World } from '@lair/sim';
import { valueAt } from '../definitions/plain.ts';
import type { Session } from './session.ts';

interface Rename {
  kind: string;
  from: string;
  to: string;
}

/** A World keeps a copy of a definition that has gone, and would take no more edits to it. */
function renameInWorld(world: World, { kind, from, to }: Rename): void {
  if (!Object.hasOwn(world.retired, `${kind}/${from}`)) return;
  const lead = (of: string, id: string) => (of === kind && id === from ? to : id);
  Object.assign(world.run, mapRunIds(world.run, lead));
  for (const unit of world.units) unit.definition = lead(unit.kind, unit.definition);
  for (const list of ['traps', 'items'] as const)
    for (const thing of world[list]) thing.definition = lead(list, thing.definition);
}

/** Keeps the playtest and what is open on a definition that is renamed, also when that is undone and redone. */
export class Renames {
  #renames: Rename[] = [];

  constructor(private readonly session: Session) {
    session.loading.changed.listen(() => this.#followInEditor());
    // This comes before the game is handed any later content.
    session.changed.listen(() => {
      const { world, game } = session.playtest.element ?? {};
      if (world && game) for (const rename of this.#madeIn(game.content)) renameInWorld(world, rename);
    });
  }

  /** Notes a rename that has just been made. */
  add(kind: string, from: string, to: string): void {
    this.#renames.push({ kind, from, to }, { kind, from: to, to: from });
  }

  #madeIn(content: object): Rename[] {
    const has = (kind: string, id: string) => valueAt(content, [kind, id]) !== undefined;
    return this.#renames.filter(({ kind, from, to }) => !has(kind, from) && has(kind, to));
  }

  #followInEditor(): void {
    const { session } = this;
    for (const { kind, from, to } of this.#madeIn(session.loading.good.content)) {
      session.playtest.followRename(kind, from, to);
      const { target } = session;
      if (target.at === 'definition' && target.kind === kind && target.id === from)
        session.open({ ...target, id: to });
    }
  }
}
