import { singular, wordsOf } from '../definitions/names.ts';
import { deleteDefinition, dropPatch } from '../explorer/actions.ts';
import { duplicateDefinition, newDefinition } from '../session/new-definition.ts';
import { deleteFile, moveFile, newFile, newScript } from '../explorer/file-actions.ts';
import { packCommands } from '../explorer/pack-actions.ts';
import { renameDefinition } from '../explorer/rename.ts';
import { commands as gameCommands, pages } from '../session/points.ts';
import type { Session } from '../session/session.ts';
import { exportZip, showShareLink } from '../sharing/export.ts';
import { canExportGame, exportGame } from '../sharing/export-game.ts';
import { pickFiles } from '../sharing/import.ts';
import { siteCommands } from '../sharing/site.ts';
import { resolveReplay } from '../text/conflict.ts';
import { choose, type Option } from '../ui/chooser.ts';
import { picture } from '../media/picture.ts';
import { tell } from '../ui/toast.ts';
import type { Command } from '../ui/command.ts';

/** The history runs over all files, so a step that changes nothing in sight is named. */
function stepHistory(session: Session, message: string, action: 'undo' | 'redo'): void {
  const inSight = () =>
    session.target.at === 'file'
      ? session.workspace.text(session.target.file)
      : JSON.stringify(session.definition?.value);
  const before = inSight();
  const conflicts = session.workspace[action]();
  if (conflicts.length > 0) void resolveReplay(session.workspace, action, conflicts);
  else if (inSight() === before) tell(message);
}

/** Undo and redo, with what they would do. */
export function historyCommands(session: Session): Command[] {
  const { workspace } = session;
  return [
    {
      label: `Undo${workspace.undoLabel ? `: ${workspace.undoLabel}` : ''}`,
      icon: 'undo',
      keys: ['Ctrl+Z'],
      disabled: !workspace.undoLabel,
      run: () => stepHistory(session, `Undid: ${workspace.undoLabel}`, 'undo'),
    },
    {
      label: `Redo${workspace.redoLabel ? `: ${workspace.redoLabel}` : ''}`,
      icon: 'redo',
      keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
      disabled: !workspace.redoLabel,
      run: () => stepHistory(session, `Redid: ${workspace.redoLabel}`, 'redo'),
    },
  ];
}

/** What can be done to the open definition or file. */
export function targetCommands(session: Session): Command[] {
  const { target, definition, workspace } = session;
  if (target.at === 'file') {
    const { file } = target;
    const disabled = workspace.pack(file.pack)?.readOnly !== undefined || !workspace.bytes(file);
    return [
      { label: 'Rename the file', icon: 'rename', disabled, run: () => moveFile(session, file) },
      { label: 'Delete the file', icon: 'delete', disabled, run: () => deleteFile(session, file) },
    ];
  }
  if (!definition) return [];
  const { name, isForeign, own, isRemoved } = definition;
  return [
    isForeign
      ? {
          label: `Revert my changes to ${name}`,
          icon: 'reset',
          disabled: !own,
          run: () => dropPatch(session, definition),
        }
      : {
          label: `Rename ${name}`,
          icon: 'rename',
          keys: ['F2'],
          run: () => renameDefinition(session, definition),
        },
    { label: `Duplicate ${name}`, icon: 'copy', run: () => duplicateDefinition(session, definition) },
    {
      label: `Delete ${name}`,
      icon: 'delete',
      disabled: isRemoved,
      run: () => deleteDefinition(session, definition),
    },
  ];
}

/** The menu of the open pack: its settings, and ways for it to leave the editor and for files to enter. */
export const packMenu = (session: Session): Command[] => [
  { label: 'Export the pack as a zip', run: () => exportZip(session) },
  { label: 'Export a game', disabled: !canExportGame(session), run: () => exportGame(session) },
  { label: 'Make a share link', run: () => showShareLink(session) },
  { label: 'Import a file', run: () => pickFiles(session) },
  ...packCommands(session),
];

/** The commands that work wherever the focus is, even while typing. */
export const globalCommands = (session: Session): Command[] => [
  ...historyCommands(session),
  { label: 'Save now', keys: ['Ctrl+S'], run: () => session.saver.sync() },
  ...session.all(gameCommands).flatMap((list) => list(session)),
  ...siteCommands(session),
  ...packMenu(session),
  ...session.game.kinds.map(({ name }) => ({
    label: `New ${singular(name)}`,
    run: () => newDefinition(session, name),
  })),
  { label: 'New script', disabled: session.game.families.length === 0, run: () => newScript(session) },
  { label: 'New file', run: () => newFile(session) },
];

/** Lets the user pick one of some commands, and runs it. */
export async function pickCommand(
  label: string,
  commands: readonly Command[],
  more: readonly Option<() => unknown>[] = [],
) {
  const options = commands
    .filter(({ disabled }) => !disabled)
    .map((command) => ({ value: () => command.run(), label: command.label, keys: command.keys?.[0] }));
  await (await choose<() => unknown>(label, [...options, ...more]))?.value();
}

/** Every page, kind, definition and file, as something to open. */
export function placesToGo(session: Session): Option<() => unknown>[] {
  const { library, workspace } = session;
  return [
    ...session.all(pages).map(({ id: page, label }) => ({
      label,
      detail: 'page',
      value: () => session.open({ at: 'page', page }),
    })),
    ...session.game.kinds.map(({ name: kind }) => ({
      label: wordsOf(kind),
      detail: 'all',
      value: () => session.open({ at: 'kind', kind }),
    })),
    ...session.game.kinds.flatMap(({ name: kind }) =>
      library.ids(kind).map((id) => ({
        label: library.nameOf(kind, id),
        detail: `${singular(kind)} ${id}`,
        picture: () => picture(session, library.get(kind, id)),
        value: () => session.open({ at: 'definition', kind, id }),
      })),
    ),
    ...workspace.packs.toReversed().flatMap(({ key, label, files }) =>
      [...files.keys()].map((path) => ({
        label: path,
        detail: `file of ${label}`,
        value: () => session.open({ at: 'file', file: { pack: key, path } }),
      })),
    ),
  ];
}
