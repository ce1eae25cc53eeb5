import { loadContent } from '@lairsmith/core';
import type { Import, Target } from '@lairsmith/importers';
import { html, type TemplateResult } from 'lit';
import type { Session } from '../session/session.ts';
import { requireLoaded } from '../session/what-if.ts';
import { showDialog } from '../ui/dialog.ts';
import './importing.css';

/** The open pack as it is now, for an importer. It refuses while the pack has errors. */
export async function targetOf(session: Session): Promise<Target> {
  await requireLoaded(session);
  return {
    game: session.loading.latest,
    pack: session.library.packId,
    load: (sources) => loadContent(session.game, sources),
  };
}

/** What an import would do, or why it cannot be done. */
export const report = ({ notes, problems }: Pick<Import, 'notes' | 'problems'>): TemplateResult =>
  html`<ul
    class="report"
    tabindex="0"
    aria-label=${problems.length > 0 ? 'Problems' : 'What the import does'}
  >
    ${problems.map((problem) => html`<li class="error">${problem}</li>`)}
    ${notes.map((note) => html`<li class=${note.startsWith(' ') ? 'detail muted' : ''}>${note}</li>`)}
  </ul>`;

/** Says why a file was not imported, for as long as it takes to read. */
export const showImportProblems = (name: string, problems: string[]): Promise<undefined> =>
  showDialog<undefined>(
    `${name} was not imported`,
    (close) =>
      html`<form method="dialog" @submit=${() => close()}>
        <h2>${name} was not imported</h2>
        ${report({ notes: [], problems })}
        <footer><button class="primary" autofocus>Close</button></footer>
      </form>`,
    'import',
  );

/** Works an import out on the files as they are, and writes it as one undoable edit. Gives it back if that was done. */
export async function writeImport<Result extends Import>(
  session: Session,
  name: string,
  plan: (target: Target) => Promise<Result>,
): Promise<Result | undefined> {
  const target = await targetOf(session);
  const { pack } = session;
  const result = await plan(target);
  // Another program wrote to the pack meanwhile, and that must not be written over.
  if (session.pack !== pack) return writeImport(session, name, plan);
  if (result.problems.length > 0) return showImportProblems(name, result.problems);
  const isDone = session.act(`Import ${name}`, (transaction) => {
    for (const [path, bytes] of result.files) transaction.write({ pack: pack.key, path }, bytes);
  });
  return isDone ? result : undefined;
}
