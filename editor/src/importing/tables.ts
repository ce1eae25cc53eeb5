import { loadContent } from '@lairsmith/core';
import type { JsonEdit } from '@lairsmith/packs';
import { download } from '@lairsmith/mods';
import { packOf, wordsOf } from '../definitions/names.ts';
import { dependenciesOf } from '../definitions/source-files.ts';
import { homeFile } from '../definitions/write.ts';
import { viewsOf } from '../session/points.ts';
import type { Session } from '../session/session.ts';
import { whatIf } from '../session/what-if.ts';
import { takeSheet } from '../translation/sheet.ts';
import { choose } from '../ui/chooser.ts';
import { tell } from '../ui/toast.ts';
import { chooseEncoding } from './encodings.ts';
import { targetOf, writeImport } from './writing.ts';

/** The extensions of tables. */
export const TABLE_EXTENSIONS = ['csv', 'tsv'];

/** Downloads a kind's table. Other packs' definitions are in it as if patched, so that a changed cell comes back as a patch. */
export async function exportCsv(session: Session, kind: string): Promise<void> {
  try {
    const { exportTable } = await import('@lairsmith/importers');
    const target = await targetOf(session);
    const { library } = session;
    const required = dependenciesOf(library.pack);
    const patches = library
      .usable(kind)
      .filter(({ id, own }) => !own && required.includes(packOf(id)))
      .map(({ id }): JsonEdit => ({ op: 'set', path: [id], value: {} }));
    const game = await loadContent(
      session.game,
      whatIf(session)((draft) => draft.edit(homeFile(library, kind), patches)),
    );
    const table = exportTable(
      session.library.kind(kind),
      game.dropped.length > 0 ? target : { ...target, game },
    );
    download(`${kind}.csv`, table);
  } catch (error) {
    tell(`The table was not exported. ${error instanceof Error ? error.message : ''}`);
  }
}

/** What a table holds: what its name says, or else the table that is open, or else what the user says. */
async function kindOf(session: Session, fileName: string): Promise<string | undefined> {
  const { target, game } = session;
  const words = fileName.toLowerCase().split(/[^a-z]+/);
  const [named, another] = game.kinds.filter(({ name }) => words.includes(name));
  if (named && !another) return named.name;
  if (target.at === 'kind' && viewsOf(session).current?.label === 'Table') return target.kind;
  const options = game.kinds.map(({ name }) => ({ value: name, label: wordsOf(name) }));
  return (await choose(`What does ${fileName} hold?`, options))?.value;
}

/** Writes a table's changed cells into the open pack, as one undoable edit. */
export async function takeTable(session: Session, name: string, bytes: Uint8Array): Promise<void> {
  const { importTable, isTextTable, isUnicode } = await import('@lairsmith/importers');
  const needsEncoding = !isUnicode(bytes) && !bytes.includes(0);
  const encoding = needsEncoding ? await chooseEncoding(name, bytes) : undefined;
  if (needsEncoding && encoding === undefined) return;
  if (isTextTable(bytes, encoding)) return takeSheet(session, name, bytes, encoding);
  const kind = await kindOf(session, name);
  if (kind === undefined) return;
  const done = await writeImport(session, name, (target) =>
    importTable(bytes, session.library.kind(kind), target, encoding),
  );
  if (!done) return;
  session.open({ at: 'kind', kind, view: 'Table' });
  tell(done.notes.join(' '));
}
