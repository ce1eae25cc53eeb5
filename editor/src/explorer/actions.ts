import { html, nothing } from 'lit';
import type { Definition } from '../definitions/library.ts';
import { dropEntry, remove } from '../definitions/life-cycle.ts';
import { mentionsOf, pickersOf } from '../definitions/mentions.ts';
import { singular } from '../definitions/names.ts';
import type { Session } from '../session/session.ts';
import { ask } from '../ui/dialog.ts';

const MOST_USES_LISTED = 12;

const listItem = (what: string, name: string, where: string) =>
  html`<li>${what} <b>${name}</b> <span class="muted">${where}</span></li>`;

function listOf(heading: string, items: readonly unknown[]): unknown {
  const more = items.length - MOST_USES_LISTED;
  if (items.length === 0) return nothing;
  return html`<p>${heading}</p>
    <ul>
      ${items.slice(0, MOST_USES_LISTED)}${more > 0 ? html`<li>and ${more} more</li>` : nothing}
    </ul>`;
}

/** Lists what uses a definition, and deletes it if the user still wants that. */
export async function deleteDefinition(session: Session, definition: Definition): Promise<void> {
  await session.loading.settled();
  const { kind, id, name, isForeign } = definition;
  const { good, latest } = session.loading;
  const uses = good.usesOf(kind.name, id).filter((use) => use.id !== id || use.kind !== kind.name);
  const useItems = uses.map((use) => listItem(singular(use.kind), use.id, `${use.file}:${use.line}`));
  const pickers = pickersOf(definition, session.library).map(({ by, tag }) =>
    listItem(singular(by.kind.name), by.id, tag),
  );
  const mentions = mentionsOf(definition, session.library).map(({ file, line, text }) =>
    listItem('script', `${file.path}:${line}`, text),
  );
  const body = html`${isForeign ? html`<p>It stays in its own pack. Yours gets a patch that removes it from the game.</p>` : nothing}
  ${listOf('These use it, and will have errors until you change them:', useItems)}
  ${listOf('These pick it by a tag, and will go without it:', pickers)}
  ${listOf('These lines may mean it, and then fail when they run:', mentions)}
  ${uses.length + pickers.length + mentions.length === 0 ? html`<p>Nothing names it.</p>` : nothing}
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
