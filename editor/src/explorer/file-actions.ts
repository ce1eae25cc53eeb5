import { isPackFile } from '@lairsmith/packs';
import { html } from 'lit';
import { idFrom } from '../definitions/names.ts';
import type { Session } from '../session/session.ts';
import { ask, askName } from '../ui/dialog.ts';
import type { FileRef } from '../workspace/storage.ts';

function askPath({ workspace }: Session, pack: string, title: string, action: string, value: string) {
  const taken = [...(workspace.pack(pack)?.files.keys() ?? [])].map((path) => path.toLowerCase());
  return askName({
    title,
    action,
    label: 'Path',
    value,
    hint: 'Such as monsters.json, waves/early.json or scripts/blink.ts.',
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

const starterScript = (name: string) => `import { defineBehavior, field, flee, pass } from 'lairsmith/plugin';

export default defineBehavior({
  name: '${name}',
  description: 'Backs away from an enemy that comes too near.',
  params: {
    within: field.pixels({ default: 40, description: 'How near is too near.' }),
  },
  act(self, world, { within }) {
    const enemy = world.nearestEnemy(self, within);
    return enemy ? flee(enemy) : pass;
  },
});
`;

/** Asks for a name, and opens a script with a behavior of that name that works as it is. */
export async function newScript(session: Session): Promise<void> {
  const fileOf = (name: string) => ({ pack: session.pack.key, path: `scripts/${idFrom(name)}.ts` });
  const objection = (name: string) =>
    !idFrom(name)
      ? 'Use some Latin letters.'
      : session.workspace.bytes(fileOf(name)) && 'That name is taken.';
  const name = await askName({
    title: 'New script',
    action: 'Create',
    label: 'Name of its behavior',
    objection,
  });
  if (name === undefined) return;
  const file = fileOf(name);
  if (
    session.act(`New file ${file.path}`, (transaction) =>
      transaction.write(file, starterScript(idFrom(name))),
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
