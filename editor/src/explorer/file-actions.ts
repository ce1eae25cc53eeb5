import { idFrom, isPackFile } from '@lairsmith/packs';
import { html } from 'lit';
import { wordsOf } from '../definitions/names.ts';
import { scriptTemplates } from '../session/points.ts';
import type { Session } from '../session/session.ts';
import { choose } from '../ui/chooser.ts';
import { ask, askName } from '../ui/dialog.ts';
import type { FileRef } from '../workspace/storage.ts';
import { scriptTemplateOf } from './script-template.ts';

function askPath({ workspace, game }: Session, pack: string, title: string, action: string, value: string) {
  const taken = [...(workspace.pack(pack)?.files.keys() ?? [])].map((path) => path.toLowerCase());
  const kind = game.kinds[0]?.name;
  return askName({
    title,
    action,
    label: 'Path',
    value,
    hint: `Such as ${kind}.json, ${kind}/more.json or scripts/blink.ts.`,
    objection(path) {
      const isPlain = path.split('/').every((name) => /^[^.\\:*?"<>|][^\\:*?"<>|]*$/.test(name));
      if (!isPlain) return 'Use a path inside the pack, with no name that starts with a dot.';
      if (!isPackFile(path)) return 'A pack holds .json files, scripts in scripts/, and pictures and sounds.';
      const wanted = `${path.toLowerCase()}/`;
      const clashes = taken.some((other) => `${other}/`.startsWith(wanted) || wanted.startsWith(`${other}/`));
      return clashes ? 'That path is taken.' : undefined;
    },
  });
}

/** Asks for a path, and opens a new file there. */
export async function newFile(session: Session): Promise<void> {
  const pack = session.pack.key;
  const path = await askPath(session, pack, 'New file', 'Create', '');
  if (path === undefined) return;
  const [file, text] = [{ pack, path }, path.endsWith('.json') ? '{\n}\n' : ''];
  if (session.act(`New file ${path}`, (transaction) => transaction.write(file, text)))
    session.open({ at: 'file', file });
}

/** Asks for a name, and opens a script with a plugin of that name that loads as it is. */
export async function newScript(session: Session): Promise<void> {
  const given = session.all(scriptTemplates);
  const templates = given.length > 0 ? given : session.game.families.map(scriptTemplateOf);
  const options = templates.map((value) => ({ value, label: wordsOf(value.family) }));
  const template = (options.length > 1 ? await choose('Choose the sort of plugin', options) : options[0])
    ?.value;
  if (!template) return;
  const fileOf = (name: string) => ({ pack: session.pack.key, path: `scripts/${idFrom(name)}.ts` });
  const objection = (name: string) =>
    !idFrom(name)
      ? 'Use some Latin letters.'
      : session.workspace.bytes(fileOf(name)) && 'That name is taken.';
  const name = await askName({
    title: 'New script',
    action: 'Create',
    label: `Name of its ${template.family}`,
    objection,
  });
  if (name === undefined) return;
  const file = fileOf(name);
  if (
    session.act(`New file ${file.path}`, (transaction) =>
      transaction.write(file, template.write(idFrom(name))),
    )
  ) {
    session.open({ at: 'file', file });
  }
}

/** Asks for another path, and moves a file there. */
export async function moveFile(session: Session, from: FileRef): Promise<void> {
  const path = await askPath(session, from.pack, `Rename ${from.path}`, 'Rename', from.path);
  const bytes = session.workspace.bytes(from);
  if (path === undefined || !bytes) return;
  const file = { pack: from.pack, path };
  const isDone = session.act(`Rename ${from.path}`, (transaction) => {
    transaction.write(file, bytes);
    transaction.delete(from);
  });
  if (isDone) session.open({ at: 'file', file });
}

/** Deletes a file, after asking. */
export async function deleteFile(session: Session, file: FileRef): Promise<void> {
  const body = html`<p>Undo brings it back for as long as this tab is open.</p>`;
  if (!(await ask({ title: `Delete ${file.path}?`, action: 'Delete', body, dangerous: true }))) return;
  session.act(`Delete ${file.path}`, (transaction) => transaction.delete(file));
}
