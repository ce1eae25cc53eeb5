import type { Game } from '@lairsmith/core';
import { LIMITS, readZip } from '@lairsmith/packs';
import { takeAsset } from '../importing/assets.ts';
import { looseFiles, packFolderIn, readFolder, type Dropped } from '../importing/dropped.ts';
import { LINKED_EXTENSIONS, MAP_EXTENSIONS, mapsAmong, takeMap } from '../importing/maps.ts';
import { SHEET_EXTENSIONS, sheetsAmong, takeSheets } from '../importing/sheets.ts';
import { TABLE_EXTENSIONS, takeTable } from '../importing/tables.ts';
import { hasMedia } from '../media/kinds.ts';
import { ExtensionPoint } from '../session/extension.ts';
import type { Session } from '../session/session.ts';
import { tell } from '../ui/toast.ts';
import { takeDefinitions } from './take-definitions.ts';
import { takePack } from './take-pack.ts';

/** Takes in one sort of file that the user drops on the editor. */
interface Importer {
  extensions: readonly string[];
  take(session: Session, name: string, bytes: Uint8Array): unknown;
}

/** The sorts of file that can be dropped on the editor, or picked with "Import a file". The first that suits is used. */
export const importers = new ExtensionPoint<Importer>();

const extensionOf = (name: string) => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

const assetImporter = (kind: string, field: string, usedAs: string, extensions: string[]): Importer => ({
  extensions,
  take: (session, name, bytes) => takeAsset(session, { kind, field, usedAs }, name, bytes),
});

/** The editor's own importers, for a game. */
export const standardImporters = ({ kinds }: Game) =>
  importers.of(
    ...(hasMedia(kinds, 'sprites') ? [assetImporter('sprites', 'image', 'sprite', ['png', 'svg'])] : []),
    ...(hasMedia(kinds, 'sounds') ? [assetImporter('sounds', 'file', 'sound', ['wav', 'ogg', 'mp3'])] : []),
    {
      extensions: ['zip'],
      take: (session, name, bytes) => takePack(session, name, readZip(bytes, name.replace(/\.zip$/i, ''))),
    },
    { extensions: ['json'], take: takeDefinitions },
    { extensions: TABLE_EXTENSIONS, take: takeTable },
  );

const extensionsOf = (session: Session) => [
  ...new Set([...session.all(importers).flatMap(({ extensions }) => extensions), ...MAP_EXTENSIONS]),
];

const dotted = (extensions: readonly string[]) => extensions.map((extension) => `.${extension}`).join(', ');

async function importFile(session: Session, file: File): Promise<void> {
  const importer = session
    .all(importers)
    .find(({ extensions }) => extensions.includes(extensionOf(file.name)));
  try {
    if (!importer && LINKED_EXTENSIONS.includes(extensionOf(file.name)))
      tell(`${file.name} is a part of a map. Drop it together with the map, or drop their folder.`);
    else if (!importer)
      tell(`${file.name} is not of a type that can be imported: ${dotted(extensionsOf(session))}.`);
    else if (file.size > LIMITS.packBytes) tell(`${file.name} is larger than a pack may be.`);
    else await importer.take(session, file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    tell(`${file.name} was not imported. ${error instanceof Error ? error.message : ''}`);
  }
}

/** Takes in files, each by the importer for its type. What comes along with a map is taken to be the map's own. */
export async function importFiles(session: Session, coming: Dropped | Promise<Dropped>): Promise<void> {
  try {
    const files = await coming;
    const [folder, maps, sheets] = [packFolderIn(files), await mapsAmong(files), await sheetsAmong(files)];
    const isFolder = [...files.keys()].some((path) => path.includes('/'));
    if (folder !== undefined && (session.saver.storage.shelf || maps.length === 0))
      await takePack(session, folder, await readFolder(files, folder));
    else if (maps.length > 0) await takeMap(session, files, maps);
    else if (files.size === 0 || (isFolder && sheets.length === 0))
      tell('That folder holds no pack, Tiled map, LDtk project or Aseprite sheet.');
    else {
      const rest = await takeSheets(session, files, sheets);
      for (const file of isFolder ? [] : rest.values()) await importFile(session, file);
    }
  } catch (error) {
    tell(`Nothing was imported. ${error instanceof Error ? error.message : ''}`);
  }
}

/** Lets the user pick files to take in. */
export function pickFiles(
  session: Session,
  extensions: readonly string[] = [
    ...new Set([...extensionsOf(session), ...LINKED_EXTENSIONS, ...SHEET_EXTENSIONS]),
  ],
): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept: dotted(extensions),
  });
  input.addEventListener('change', () => void importFiles(session, looseFiles(input.files ?? [])));
  input.click();
}
