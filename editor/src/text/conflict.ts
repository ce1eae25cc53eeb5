import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Session } from '../session/session.ts';
import { showDialog } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { textOf } from '../workspace/bytes.ts';
import type { FileRef } from '../workspace/storage.ts';

const describe = (bytes: Uint8Array | undefined) =>
  bytes ? (textOf(bytes) ?? `(${bytes.length} bytes that are not text)`) : '(deleted)';

/** Shows both sides of a file that was changed here and outside, and lets the user choose one. */
export async function resolveConflict({ saver, workspace }: Session, file: FileRef): Promise<void> {
  const { showDifference } = await import('./code-editor.ts');
  const theirs = saver.storedBytes(file);
  let close: (() => void) | undefined;
  const mount = (element: Element | undefined) =>
    queueMicrotask(() => {
      if (element instanceof HTMLElement)
        close = showDifference(element, file.path, describe(theirs), describe(workspace.bytes(file)));
    });
  const side = await showDialog<'mine' | 'theirs'>(
    `Both sides of ${file.path}`,
    (choose) =>
      html`<h2>${file.path} was changed here and outside</h2>
        <p class="muted">Neither has been overwritten. The one that you do not choose is one undo away.</p>
        <div class="sides"><b>Changed outside</b><b>Your unsaved edits</b></div>
        <div class="code" ${ref(mount)}></div>
        <footer>
          <button autofocus @click=${() => choose()}>Decide later</button>
          <button @click=${() => choose('theirs')}>Take the outside change</button>
          <button class="primary" @click=${() => choose('mine')}>Keep my edits</button>
        </footer>`,
    'conflict',
  );
  close?.();
  if (side && saver.storedBytes(file) !== theirs)
    tell(`${file.path} changed again meanwhile. Compare it once more.`);
  else if (side) saver.resolve(file, side);
}
