import type { Kind } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { create, duplicate } from '../definitions/life-cycle.ts';
import { singular } from '../definitions/names.ts';
import { starter } from '../definitions/starters.ts';
import { askName } from '../ui/dialog.ts';
import { ExtensionPoint } from './extension.ts';
import { starters } from './points.ts';
import type { Session } from './session.ts';

/** Other ways to make a definition than from a name, as a sprite starts from its picture. */
export const creators = new ExtensionPoint<{
  suits: (kind: Kind) => boolean;
  create: (session: Session) => void;
}>();

const askTitle = (title: string, value: string) =>
  askName({
    title,
    action: 'Create',
    label: 'Name',
    value,
    objection: (name) => (name ? undefined : 'Give it a name.'),
  });

function openOwn(session: Session, kind: string, name: string): void {
  session.open({ at: 'definition', kind, id: `${session.library.packId}:${name}` });
}

/** Asks for a name, adds a definition that loads as it is, and opens it. */
export async function newDefinition(session: Session, kind: string): Promise<void> {
  const creator = session.all(creators).find(({ suits }) => suits(session.library.kind(kind)));
  if (creator) return creator.create(session);
  const title = await askTitle(`New ${singular(kind)}`, '');
  if (title === undefined) return;
  const name = session.library.idFor(kind, title);
  const isDone = session.act(`New ${singular(kind)} ${title}`, (transaction, library) => {
    create(transaction, library, kind, name, starter(kind, title, library, session.all(starters)));
  });
  if (isDone) openOwn(session, kind, name);
}

/** Asks for a name, copies a definition into the open pack, and opens the copy. */
export async function duplicateDefinition(session: Session, source: Definition): Promise<void> {
  const title = await askTitle(`Duplicate ${source.name}`, `${source.name} copy`);
  if (title === undefined) return;
  const name = session.library.idFor(source.kind.name, title);
  if (
    session.act(`Duplicate ${source.name}`, (change, library) =>
      duplicate(change, library, source, name, title),
    )
  ) {
    openOwn(session, source.kind.name, name);
  }
}
