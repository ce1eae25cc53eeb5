import { idFrom } from '@lairsmith/packs';
import { html } from 'lit';
import { freeName } from '../definitions/plain.ts';
import { idOfPack } from '../definitions/source-files.ts';
import { editPackSettings } from '../forms/pack-settings.ts';
import type { Session } from '../session/session.ts';
import type { Command } from '../ui/command.ts';
import { ask, askName, showDialog } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { emptyPack } from '../workspace/browser-storage.ts';
import type { PackStorage } from '../workspace/storage.ts';

type Shelf = NonNullable<PackStorage['shelf']>;

async function newPack(session: Session, shelf: Shelf): Promise<void> {
  const objection = (words: string) => (words ? undefined : 'Give it a name.');
  const name = await askName({ title: 'New pack', action: 'Create', label: 'Name', objection });
  if (name === undefined) return;
  const id = freeName(idFrom(name) || 'pack', (wish) =>
    session.workspace.packs.some((pack) => idOfPack(pack) === wish),
  );
  const key = await shelf.add(
    emptyPack(
      id,
      name,
      session.workspace.packs.filter(({ readOnly }) => readOnly),
    ),
  );
  await session.saver.sync();
  session.openPack(key);
}

async function deletePack(session: Session, shelf: Shelf): Promise<void> {
  const { key, label } = session.pack;
  const body = html`<p>This cannot be undone. Export a zip first if you may want it again.</p>`;
  if (!(await ask({ title: `Delete ${label} from this browser?`, action: 'Delete', body, dangerous: true })))
    return;
  await session.saver.sync();
  await shelf.remove(key);
  await session.saver.sync();
}

/** The dev server writes only inside the folders that it was given, so it cannot make another. */
const explainNewFolder = () =>
  showDialog(
    'New pack',
    (close) =>
      html`<form @submit=${(event: Event) => (event.preventDefault(), close())}>
        <h2>New pack</h2>
        <p>
          This editor writes only in the folders that it was started with. Stop it, and in its terminal run:
        </p>
        <p><code>npx lairsmith new my-pack</code><br /><code>npx lairsmith dev my-pack</code></p>
        <p class="muted">To keep other packs open, name their folders before it.</p>
        <footer><button class="primary">Close</button></footer>
      </form>`,
  );

/** What can be done to the open pack as a whole. Folders are made and deleted outside the editor. */
export function packCommands(session: Session): Command[] {
  const { shelf } = session.saver.storage;
  const disabled = session.pack.readOnly !== undefined;
  const onShelf = (action: typeof newPack) => () =>
    shelf && action(session, shelf).catch((error: Error) => tell(error.message));
  return [
    { label: 'Pack settings', disabled, run: () => editPackSettings(session) },
    { label: 'New pack', run: shelf ? onShelf(newPack) : explainNewFolder },
    { label: 'Delete this pack', disabled: disabled || !shelf, run: onShelf(deletePack) },
  ];
}
