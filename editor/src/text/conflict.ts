import { sameBytes } from '@lairsmith/packs';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Session } from '../session/session.ts';
import { showDialog } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { textOf } from '../workspace/bytes.ts';
import type { Sides } from '../workspace/merge/merge-file.ts';
import type { Contents, FileChange, FileRef } from '../workspace/storage.ts';
import type { Conflict, Workspace } from '../workspace/workspace.ts';

/** The words of the dialog. Each side has a heading and a button. */
interface Wording extends Record<keyof Sides, [heading: string, button: string]> {
  title: string;
  note: string;
  primary: keyof Sides;
}

const describe = (bytes: Contents) =>
  bytes ? (textOf(bytes) ?? `(${bytes.length} bytes that are not text)`) : '(deleted)';

async function chooseSide({ file, mine, theirs }: Conflict, words: Wording) {
  // Monaco is fetched on demand, and the server may be down. The choice is still there to be made.
  const monaco = await import('./code-editor.ts').catch(() => undefined);
  let close: (() => void) | undefined;
  const mount = (element: Element | undefined) =>
    queueMicrotask(() => {
      if (element instanceof HTMLElement)
        close = monaco?.showDifference(element, file.path, describe(theirs), describe(mine));
    });
  const side = await showDialog<keyof Sides>(
    `Both sides of ${file.path}`,
    (choose) => {
      const button = (name: keyof Sides) =>
        html`<button class=${name === words.primary ? 'primary' : ''} @click=${() => choose(name)}>
          ${words[name][1]}
        </button>`;
      return html`<h2>${words.title}</h2>
        <p class="muted">${words.note}</p>
        <div class="sides"><b>${words.theirs[0]}</b><b>${words.mine[0]}</b></div>
        ${
          monaco
            ? html`<div class="code" ${ref(mount)}></div>`
            : html`<div class="code sides">
                ${[theirs, mine].map((bytes) => html`<pre tabindex="0">${describe(bytes)}</pre>`)}
              </div>`
        }
        <footer>
          <button autofocus @click=${() => choose()}>Decide later</button>
          ${button('theirs')}${button('mine')}
        </footer>`;
    },
    'conflict',
  );
  close?.();
  return side;
}

/** Shows both sides of a file that was changed in the same place here and outside, and lets the user choose. */
export async function resolveConflict({ saver }: Session, file: FileRef): Promise<void> {
  const conflict = saver.conflictIn(file);
  if (!conflict) return;
  const words: Omit<Wording, 'note' | 'primary'> = conflict.isInherited
    ? {
        title: `A closed tab left other edits to ${file.path}`,
        theirs: ['Saved', 'Keep what is saved'],
        mine: ['Unsaved, from the closed tab', 'Take the unsaved edits'],
      }
    : {
        title: `${file.path} was changed here and outside`,
        theirs: ['Changed outside', 'Take the outside change'],
        mine: ['Your unsaved edits', 'Keep my edits'],
      };
  const note = 'Choose for the lines that differ. The side that you do not choose is one undo away.';
  const side = await chooseSide(conflict, { ...words, note, primary: 'mine' });
  const now = saver.conflictIn(file);
  if (!side || !now) return;
  if (sameBytes(now.theirs, conflict.theirs)) saver.resolve(file, side);
  else tell(`${file.path} changed again meanwhile. Compare it once more.`);
}

/** Finishes an undo or a redo that met another writer's change, with the user's choice for each such file. */
export async function resolveReplay(
  workspace: Workspace,
  action: 'undo' | 'redo',
  conflicts: readonly Conflict[],
): Promise<void> {
  const [label, verb, opposite] =
    action === 'undo' ? [workspace.undoLabel, 'Undo', 'Redo'] : [workspace.redoLabel, 'Redo', 'Undo'];
  const seen = conflicts.map(({ file }) => ({ file, bytes: workspace.bytes(file) }));
  const decided: FileChange[] = [];
  for (const conflict of conflicts) {
    const side = await chooseSide(conflict, {
      title: `${verb} “${label}”?`,
      note: `The same lines of ${conflict.file.path} have been changed outside since. If you ${action} anyway, ${opposite} brings that change back.`,
      theirs: ['As it is now', 'Keep the outside change'],
      mine: [`After the ${action}`, `${verb} anyway`],
      primary: 'theirs',
    });
    if (!side) return;
    decided.push({ file: conflict.file, bytes: conflict[side] });
  }
  const isCurrent = seen.every(({ file, bytes }) => sameBytes(bytes, workspace.bytes(file)));
  if (!isCurrent || workspace[action](decided).length > 0)
    tell(`The files changed again meanwhile. ${verb} once more.`);
}
