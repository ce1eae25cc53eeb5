import { download } from '@lairsmith/mods';
import { html } from 'lit';
import type { Session } from '../session/session.ts';
import { tryEdit } from '../session/trial.ts';
import { showDialog } from '../ui/dialog.ts';
import { languageOf } from './languages.ts';
import { languagesIn, placeholderWarning, textsOf, writeTexts, type Text } from './texts.ts';

/** The translation page's name in the address. */
export const TRANSLATION = 'translation';

const MOST_REPORTED = 200;

/** Downloads some texts in some languages as CSV. */
export async function exportSheet(
  { library }: Session,
  texts: readonly Text[],
  languages: readonly string[],
) {
  const { exportTexts } = await import('@lairsmith/importers');
  download(`${library.packId}-texts.csv`, exportTexts(texts, languages));
}

function showReport(title: string, lines: readonly (readonly [severity: string, text: string])[]) {
  const hidden = lines.length - MOST_REPORTED;
  return showDialog<undefined>(
    title,
    (close) =>
      html`<form method="dialog" @submit=${() => close()}>
        <h2>${title}</h2>
        <ul class="sheet-report" tabindex="0" aria-label="Report">
          ${lines.slice(0, MOST_REPORTED).map(([severity, text]) => html`<li class=${severity}>${text}</li>`)}
          ${hidden > 0 ? html`<li>And ${hidden} more.</li>` : ''}
        </ul>
        <footer><button class="primary" autofocus>Close</button></footer>
      </form>`,
    'translated',
  );
}

/** Writes a sheet's changed texts into the open pack as one step to undo, and reports on the rest. */
export async function takeSheet(session: Session, name: string, bytes: Uint8Array, encoding?: string) {
  const { importTexts } = await import('@lairsmith/importers');
  const texts = textsOf(session.library);
  const used = languagesIn(texts);
  const { changes, notes, problems } = importTexts(
    bytes,
    texts,
    (header) => languageOf(header, used),
    encoding,
  );
  const write: Parameters<Session['act']>[1] = (transaction, library) =>
    writeTexts(transaction, library, changes);
  if (changes.length > 0) {
    const trial = tryEdit(session, write);
    if (typeof trial === 'string') return showReport(`${name} was not imported`, [['error', trial]]);
    session.act(`Import ${name}`, write);
  }
  const { target } = session;
  if (target.at !== 'page' || target.page !== TRANSLATION) session.open({ at: 'page', page: TRANSLATION });
  const changed = changes.flatMap(({ words }) => Object.keys(words));
  const counts = [...new Set(changed)].map(
    (tag) => `${changed.filter((one) => one === tag).length} in ${tag}`,
  );
  const warnings = changes.flatMap(({ row, number, words }) =>
    Object.keys(words).flatMap((tag) => {
      const warning = placeholderWarning({ ...row.words, ...words }, tag);
      return warning ? `Row ${number} is in, but ${warning}` : [];
    }),
  );
  return showReport(`Import of ${name}`, [
    [
      '',
      counts.length > 0
        ? `Texts changed: ${counts.join(', ')}. Undo takes them all back.`
        : 'No text changed.',
    ],
    ...notes.map((text) => ['muted', text] as const),
    ...problems.map((text) => ['error', text] as const),
    ...warnings.map((text) => ['warning', text] as const),
  ]);
}
