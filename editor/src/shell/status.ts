import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../session/session.ts';
import { exportUnsaved, exportZip } from '../sharing/export.ts';
import { resolveConflict } from '../text/conflict.ts';
import { icon } from '../ui/icons.ts';
import { unsavedDrafts } from '../ui/text-box.ts';

const count = ({ length }: readonly unknown[], noun = 'file') =>
  `${length} ${noun}${length === 1 ? '' : 's'}`;

function statusOf({ saver, pack }: Session): [tone: 'saved' | 'muted' | 'warning', text: string] {
  const { unsaved, conflicts, failure, storage } = saver;
  const drafts = unsavedDrafts();
  const refused = drafts.filter(({ problem }) => problem !== undefined);
  if (unsaved.length > 0 && (failure !== undefined || conflicts.length > 0))
    return ['warning', `${count(unsaved)} not saved`];
  if (refused.length > 0) return ['warning', `${count(refused, 'value')} not saved`];
  if (drafts.length > 0) return ['muted', `${drafts[0]?.rows ? 'Ctrl+S' : 'Enter'} saves, Esc cancels`];
  if (unsaved.length > 0) return ['muted', 'Saving…'];
  if (pack.missing) return ['warning', 'Folder gone'];
  return ['saved', pack.readOnly ? 'Read-only' : `Saved ${storage.place}`];
}

/** In a few words, whether the work is stored. */
export function saveStatus(session: Session): TemplateResult {
  const [tone, text] = statusOf(session);
  return html`<span class="save-status ${tone}" role="status" aria-label="Saving"
    >${icon(({ saved: 'check', muted: 'rename', warning: 'warning' } as const)[tone])}${text}</span
  >`;
}

/** What stands between the work and its storage, where the work is meanwhile, and what can be done. */
export function storageBanners(session: Session): TemplateResult {
  const { saver, workspace } = session;
  const { unsaved, conflicts, failure, draftsKept } = saver;
  const banner = (text: string, action: unknown) =>
    html`<div class="banner" role="alert">${icon('warning')}<span>${text}</span>${action}</div>`;
  const rescue = (download: () => unknown) => html`<button @click=${download}>Export a zip</button>`;
  const whereabouts =
    unsaved.length === 0
      ? 'Everything so far was saved, and you can go on working.'
      : draftsKept
        ? `Your edits to ${count(unsaved)} are kept in this browser, and will be saved as soon as that works.`
        : `Your edits to ${count(unsaved)} are only in this tab. Export a zip before you close it.`;
  const gone = workspace.packs.filter(({ missing }) => missing);
  return html`${gone.map((pack) =>
    banner(
      `${pack.label} was moved or deleted. Its files are still open here: put it back, or export them.`,
      rescue(() => exportZip(session, pack)),
    ),
  )}
  ${
    failure && gone.length === 0
      ? banner(
          `${failure} ${whereabouts}`,
          rescue(() => exportUnsaved(session)),
        )
      : nothing
  }
  ${conflicts
    .slice(0, 3)
    .map((file) =>
      banner(
        `${file.path} has unsaved edits to lines that were changed elsewhere too. Neither side has been overwritten.`,
        html`<button @click=${() => resolveConflict(session, file)}>Compare</button>`,
      ),
    )}`;
}
