import { LIMITS } from '@lairsmith/packs';
import { giveSprite } from '../media/giving.ts';
import type { Session } from '../session/session.ts';
import { tell } from '../ui/toast.ts';
import { bytesOf, nameOf, pathBeside, pictureReader } from './beside.ts';
import type { Dropped } from './dropped.ts';
import { writeImport } from './writing.ts';

/** The extensions of Aseprite's own files, which are taken only to say how to export them. */
export const SHEET_EXTENSIONS = ['aseprite', 'ase'];

const isRaw = (path: string) =>
  SHEET_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));

/** The Aseprite sheets among some files. Its own files count only where nothing was exported. */
export async function sheetsAmong(files: Dropped): Promise<string[]> {
  const candidates = [...files].filter(
    ([path, { size }]) => /\.json$/i.test(path) && size <= LIMITS.fileBytes,
  );
  const found: string[] = [];
  for (const [path, file] of candidates) {
    const { isSheetFile } = await import('@lairsmith/importers');
    if (isSheetFile(path, await file.text())) found.push(path);
  }
  return found.length > 0 ? found.sort() : [...files.keys()].filter(isRaw).slice(0, 1);
}

/** Imports sheets, each with its picture. Gives the files that were no part of any. */
export async function takeSheets(
  session: Session,
  files: Dropped,
  sheets: readonly string[],
): Promise<Dropped> {
  const rest = new Map([...files].filter(([path]) => !sheets.includes(path) && !isRaw(path)));
  for (const path of sheets) {
    const { importSheet } = await import('@lairsmith/importers');
    const [name, bytes] = [nameOf(path), await bytesOf(files.get(path)!)];
    const readPicture = (named: string) => {
      rest.delete(pathBeside(files, path, named) ?? '');
      return pictureReader(files, path)(named);
    };
    const result = await writeImport(session, name, (target) =>
      importSheet({ name, bytes, readPicture }, session.game.kinds, target),
    );
    if (result?.sprite === undefined) continue;
    const id = `${session.library.packId}:${result.sprite}`;
    const user =
      sheets.length === 1 && session.definition?.kind.schema.properties?.sprite
        ? session.definition
        : undefined;
    if (user) giveSprite(session, user, id);
    else session.open({ at: 'definition', kind: 'sprites', id });
    const told = result.notes
      .filter((note) => /^(\S|\s*(Left out|Removed))/.test(note))
      .map((note) => note.trim());
    tell([...told, ...(user ? [`${user.name} has it now.`] : [])].join(' '));
  }
  return rest;
}
