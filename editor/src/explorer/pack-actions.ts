import { isFields, type JsonEdit } from '@lairsmith/packs';
import { html } from 'lit';
import { idFrom, wordsIn } from '../definitions/names.ts';
import { asList, freeName } from '../definitions/plain.ts';
import { idOfPack, manifestOf } from '../definitions/source-files.ts';
import type { Session } from '../session/session.ts';
import type { Command } from '../shell/command.ts';
import { ask, askName } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { emptyPack } from '../workspace/browser-storage.ts';
import type { PackStorage } from '../workspace/storage.ts';

type Shelf = NonNullable<PackStorage['shelf']>;

const SETTINGS = [
  { key: 'name', label: 'Name', isRequired: true },
  { key: 'version', label: 'Version, such as 1.2.0', isRequired: true },
  { key: 'description', label: 'Description' },
  { key: 'authors', label: 'Authors, with commas between' },
  { key: 'license', label: 'License' },
];

async function editManifest(session: Session): Promise<void> {
  const { file, entries } = manifestOf(session.pack);
  const shown = (key: string) => wordsIn(entries[key]) ?? asList(entries[key]).join(', ');
  const body = html`${SETTINGS.map(({ key, label, isRequired }) => html`<label>${label}<input name=${key} ?required=${isRequired} .value=${shown(key)} /></label>`)}`;
  const answer = await ask({ title: `Settings of ${session.library.packId}`, action: 'Save', body });
  if (!answer) return;
  const edits = SETTINGS.filter(({ key }) => answer[key] !== shown(key)).map(({ key }): JsonEdit => {
    const text = answer[key]?.trim() ?? '';
    const path = isFields(entries[key]) ? [key, 'en'] : [key];
    return text
      ? { op: 'set', path, value: key === 'authors' ? text.split(/\s*,\s*/) : text }
      : { op: 'remove', path };
  });
  session.act("Change the pack's settings", (transaction) => transaction.edit(file, edits));
}

async function newPack(session: Session, shelf: Shelf): Promise<void> {
  const objection = (words: string) => (words ? undefined : 'Give it a name.');
  const name = await askName({ title: 'New pack', action: 'Create', label: 'Name', objection });
  if (name === undefined) return;
  const id = freeName(idFrom(name) || 'pack', (wish) =>
    session.workspace.packs.some((pack) => idOfPack(pack) === wish),
  );
  const key = await shelf.add(emptyPack(id, name));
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

/** What can be done to the open pack as a whole. Folders are made and deleted outside the editor. */
export function packCommands(session: Session): Command[] {
  const { shelf } = session.saver.storage;
  const disabled = session.pack.readOnly !== undefined;
  const onShelf = (action: typeof newPack) => () =>
    shelf && action(session, shelf).catch((error: Error) => tell(error.message));
  return [
    { label: 'Pack settings', disabled, run: () => editManifest(session) },
    { label: 'New pack', disabled: !shelf, run: onShelf(newPack) },
    { label: 'Delete this pack', disabled: disabled || !shelf, run: onShelf(deletePack) },
  ];
}
