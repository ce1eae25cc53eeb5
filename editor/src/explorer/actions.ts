import { html, nothing } from 'lit';
import type { Definition } from '../definitions/library.ts';
import { create, dropEntry, duplicate, remove, rename } from '../definitions/life-cycle.ts';
import { bareName, ID_PATTERN, idFrom, singular } from '../definitions/names.ts';
import { pickFiles } from '../sharing/import.ts';
import { starter } from './starters.ts';
import type { Session } from '../session/session.ts';
import { ask, askName } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';

const MOST_USES_LISTED = 12;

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
  // A sprite starts from its picture.
  if (kind === 'sprites') return pickFiles(session);
  const title = await askTitle(`New ${singular(kind)}`, '');
  if (title === undefined) return;
  const name = session.library.idFor(kind, title);
  const isDone = session.act(`New ${singular(kind)} ${title}`, (transaction, library) => {
    create(transaction, library, kind, name, starter(kind, title, library));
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

/** Asks for another id, and changes every reference to match. Words that are no id become the name too. */
export async function renameDefinition(session: Session, { kind, id }: Definition): Promise<void> {
  const idOf = (words: string) => (ID_PATTERN.test(words) ? words : idFrom(words) || bareName(id));
  const answer = await askName({
    title: `Rename ${id}`,
    action: 'Rename',
    label: 'Id or name',
    value: bareName(id),
    hint: 'A name such as Cave Troll also gives the id cave-troll. Everything that refers to it follows.',
    objection(words) {
      if (!words) return 'Give it a name.';
      const isTaken = idOf(words) !== bareName(id) && session.library.defines(kind.name, idOf(words));
      return isTaken ? `The id ${idOf(words)} is taken.` : undefined;
    },
  });
  await session.loading.settled();
  const [definition, { latest }] = [session.library.get(kind.name, id), session.loading];
  if (answer === undefined || !definition) return;
  if (latest.dropped.length > 0)
    return tell('Mend the errors first: until then, not every reference can be found.');
  const name = idOf(answer);
  const uses = latest.usesOf(kind.name, id);
  const step = {};
  const isDone = session.act(
    `Rename ${id}`,
    (transaction, library) => rename(transaction, library, definition, name, uses),
    step,
  );
  if (isDone) {
    const renamed = session.library.get(kind.name, `${session.library.packId}:${name}`);
    if (renamed && answer !== name)
      session.edit('Rename', renamed, [{ op: 'set', path: ['name', 'en'], value: answer }], step);
    if (renamed) session.playtest.followRename(kind.name, id, renamed.id);
    session.open({
      ...session.target,
      at: 'definition',
      kind: kind.name,
      id: `${session.library.packId}:${name}`,
    });
  }
}

/** Lists what uses a definition, and deletes it if the user still wants that. */
export async function deleteDefinition(session: Session, definition: Definition): Promise<void> {
  await session.loading.settled();
  const { kind, id, name, isForeign } = definition;
  const { good, latest } = session.loading;
  const uses = good.usesOf(kind.name, id).filter((use) => use.id !== id || use.kind !== kind.name);
  const body = html`${isForeign ? html`<p>It stays in its own pack. Yours gets a patch that removes it from the game.</p>` : nothing}
    <p>
      ${uses.length > 0 ? 'These use it, and will have errors until you change them:' : 'Nothing names it.'}
    </p>
    <ul>
      ${uses
        .slice(0, MOST_USES_LISTED)
        .map(
          (use) =>
            html`<li>
              ${singular(use.kind)} <b>${use.id}</b> <span class="muted">${use.file}:${use.line}</span>
            </li>`,
        )}
      ${uses.length > MOST_USES_LISTED ? html`<li>and ${uses.length - MOST_USES_LISTED} more</li>` : nothing}
    </ul>
    ${good === latest ? nothing : html`<p class="muted">This is as of the last load without errors.</p>`}`;
  if (!(await ask({ title: `Delete ${name}?`, action: 'Delete', body, dangerous: true }))) return;
  const isDone = session.act(`Delete ${name}`, (transaction, library) =>
    remove(transaction, library, definition),
  );
  if (isDone && session.target.at === 'definition') session.open({ at: 'kind', kind: kind.name });
}

/** Takes out the open pack's patch to another pack's definition. */
export const dropPatch = (session: Session, definition: Definition): boolean =>
  session.act(`Revert ${definition.name}`, (transaction, library) =>
    dropEntry(transaction, library, definition),
  );
