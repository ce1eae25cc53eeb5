import { LIMITS } from '@lairsmith/packs';
import { html } from 'lit';
import type { Session } from '../session/session.ts';
import { choose } from '../ui/chooser.ts';
import { showDialog } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { bytesOf, nameOf, pathBeside, pictureReader } from './beside.ts';
import type { Dropped } from './dropped.ts';
import './map-preview.ts';
import type { MapChoices } from './map-preview.ts';
import { showImportProblems, targetOf, writeImport } from './writing.ts';

/** The extensions of Tiled's maps, and of LDtk's projects and level files. */
export const MAP_EXTENSIONS = ['tmx', 'tmj', 'ldtk', 'ldtkl', 'json'];

/** The extensions of the files that a map may name, but for its pictures. */
export const LINKED_EXTENSIONS = ['ldtkl', 'tsx', 'tsj', 'tx', 'tj', 'json', 'xml'];

/** Only its keys tell a map in JSON from a pack's file or a tileset. They are looked for as text, so that a damaged map counts. */
async function looksLikeMap(file: File): Promise<boolean> {
  const text = await file.slice(0, LIMITS.packBytes).text();
  const isPart = /"type"\s*:\s*"(tileset|template)"|"tilecount"\s*:/.test(text) && !/"layers"\s*:/.test(text);
  return (
    !isPart && /"(tiledversion|tilesets|tilewidth|jsonVersion|layerInstances|__header__)"\s*:/.test(text)
  );
}

/** The maps among some files. Level files and plain JSON count only where nothing is more surely one. */
export async function mapsAmong(files: Dropped): Promise<string[]> {
  for (const pattern of [/\.(tmx|tmj|ldtk)$/i, /\.json$/i, /\.ldtkl$/i]) {
    const found: string[] = [];
    for (const [path, file] of files)
      if (pattern.test(path) && (!/\.json$/i.test(path) || (await looksLikeMap(file)))) found.push(path);
    if (found.length > 0) return found.sort();
  }
  return [];
}

/** Imports one of the maps among some files, after a preview. The others may be its levels, tilesets and pictures. */
export async function takeMap(session: Session, files: Dropped, maps: readonly string[]): Promise<void> {
  const options = maps.map((path) => ({ value: path, label: nameOf(path), detail: path }));
  const path = (options.length > 1 ? await choose('Choose the map to import', options) : options[0])?.value;
  if (path === undefined) return;
  const name = nameOf(path);
  const { importMap, MOST_IMPORT_BYTES, readMap } = await import('@lairsmith/importers');
  const read = new Map<string, Uint8Array>();
  for (const [other, file] of files) {
    if (
      other !== path &&
      !LINKED_EXTENSIONS.some((extension) => other.toLowerCase().endsWith(`.${extension}`))
    )
      continue;
    if (file.size > MOST_IMPORT_BYTES)
      return showImportProblems(name, [
        `${other} is too large: the limit is ${MOST_IMPORT_BYTES / 2 ** 20} MiB.`,
      ]);
    read.set(other, await bytesOf(file));
  }
  const found = readMap({
    name,
    bytes: read.get(path) as Uint8Array,
    beside: (other) => read.get(pathBeside(files, path, other) ?? ''),
  });
  if ('problem' in found) return showImportProblems(name, [found.problem]);

  const { map } = found;
  const { kinds } = session.game;
  // Where several kinds have a tile grid, the one that is open is meant.
  const kind = kinds.find(
    (one) => one.roles?.grid && 'kind' in session.target && session.target.kind === one.name,
  )?.name;
  const given = { kinds, kind, readPicture: pictureReader(files, path) };
  const plan = async (choices: MapChoices) =>
    importMap(map, { ...given, ...choices }, await targetOf(session));
  const choices = await showDialog<MapChoices>(
    `Import ${name}`,
    (close) =>
      html`<ls-map-preview
        .session=${session}
        .name=${name}
        .map=${map}
        .plan=${plan}
        .close=${close}
      ></ls-map-preview>`,
    'import',
  );
  if (choices === undefined) return;
  const [first, ...more] =
    (await writeImport(session, name, (target) => importMap(map, { ...given, ...choices }, target)))
      ?.layouts ?? [];
  if (!first) return;
  const id = `${session.library.packId}:${first.id}`;
  session.open(
    more.length > 0 ? { at: 'kind', kind: first.kind } : { at: 'definition', kind: first.kind, id },
  );
  tell(`Imported ${name}${more.length > 0 ? `, as ${more.length + 1} ${first.kind}` : ''}.`);
}
