import { decodeText, writeZip, type LoadedPack } from '@lairsmith/packs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { playerPage, type SiteOptions } from './pages.ts';

/** By path. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** The name of a site's page, and of the folder of its packs. */
export const PAGE = 'index.html';
export const PACKS = 'packs';

/** Beside the editor's page: a zip of the player's page and its files, which the editor makes games of. */
export const PLAYER_FILE = 'player.zip';

/** A static site, in the parts that are put in place one after another. */
export interface SiteFiles {
  /** The page, given the folder that it should read its packs from. */
  page(packsFolder: string): string;
  /** An asset's name holds its hash, so the earlier page's assets are not disturbed. */
  player: Files;
  /** By name within their folder. */
  packs: Files;
}

/** The files of a site's folder of packs. */
export function packFiles(packs: readonly Pick<LoadedPack, 'id' | 'source'>[]): Files {
  const zips = new Map(packs.map((pack) => [`${pack.id}.zip`, writeZip(pack.source)]));
  return new Map([
    ...zips,
    ['index.json', strToU8(`${JSON.stringify({ format: 1, packs: [...zips.keys()] })}\n`)],
  ]);
}

/** The site of a player's page, with its files, and some packs. */
export const siteOf = (player: Files, packs: readonly LoadedPack[], options: SiteOptions): SiteFiles => ({
  page: (folder) => playerPage(decodeText(player.get(PAGE)!), options, folder, { own: "'self'" }),
  player: new Map([...player].filter(([path]) => path !== PAGE)),
  packs: packFiles(packs),
});

/** Zips any files. A zip stores local time, so a local date gives the same bytes in every time zone. */
export const zipFiles = (files: Files): Uint8Array<ArrayBuffer> =>
  new Uint8Array(zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1, 12) }));

/** The files of a `PLAYER_FILE`. */
export const playerFrom = (zip: Uint8Array): Files => new Map(Object.entries(unzipSync(zip)));

/** The page of an export: that in a zip of a site, or else the file itself. */
export function pageIn(file: Uint8Array): string {
  try {
    return decodeText(unzipSync(file, { filter: ({ name }) => name === PAGE })[PAGE] ?? new Uint8Array());
  } catch {
    return decodeText(file);
  }
}

/** A site as one zip with its page at the top, which is what itch.io takes. */
export const siteZip = (site: SiteFiles): Uint8Array<ArrayBuffer> =>
  zipFiles(
    new Map([
      [PAGE, strToU8(site.page(PACKS))],
      ...site.player,
      ...[...site.packs].map(([name, bytes]) => [`${PACKS}/${name}`, bytes] as const),
    ]),
  );
