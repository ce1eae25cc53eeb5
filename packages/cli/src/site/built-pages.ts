import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { editorPage, PLAYER_FILE, withGame, zipFiles, type Files, type SiteId } from '@lairsmith/site';
import { playerPageOf, type Bundle } from '../bundle.ts';

/** A built page's files, with the page itself last and changed. */
function readPage(folder: string, change: (page: string) => string): [string, Uint8Array][] {
  const read = (file: string) => readFileSync(path.join(folder, file));
  const assets = readdirSync(path.join(folder, 'assets')).map((name) => `assets/${name}`);
  return [
    ...[...assets, 'LICENSES.txt'].map((file): [string, Uint8Array] => [file, read(file)]),
    ['index.html', Buffer.from(change(read('index.html').toString()))],
  ];
}

/** The page that players open, with its files and a game's own code. `pages` is the folder of the built ones. */
export const playerFiles = (pages: string, code: Bundle | undefined): Files =>
  new Map([
    ...[...(code?.files ?? [])].filter(([file]) => !file.endsWith('.map')),
    ...readPage(path.join(pages, playerPageOf(code !== undefined)), (page) =>
      code ? withGame(page, `./${code.entry}`) : page,
    ),
  ]);

/** The files of the folder `editor` of a site. */
export function editorFiles(pages: string, site: SiteId, player: Files, code: Bundle | undefined): Files {
  const files = readPage(path.join(pages, 'editor'), (page) => editorPage(page, site, code?.entry));
  return new Map(
    [[PLAYER_FILE, zipFiles(player)] as const, ...files].map(([file, bytes]) => [`editor/${file}`, bytes]),
  );
}
